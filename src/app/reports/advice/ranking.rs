//! The answers to one decision, with what each is worth.

use serde_json::{Value, json};

use crate::app::reports::plain_row;
use crate::app::text::{Line, Locale, signed, table};
use crate::maths::odds::Advice;
use crate::rule::Action;

/// The answers to one decision, the best first.
pub(super) struct Ranking {
    answers: Vec<ValuedAnswer>,
}

struct ValuedAnswer {
    action: Action,
    /// Its expected return.
    value: f64,
}

impl Ranking {
    pub fn of_moves(advice: &Advice) -> Self {
        let moves = advice.moves().iter();
        let answers = moves.map(|&(action, value)| ValuedAnswer { action, value });
        Self {
            answers: answers.collect(),
        }
    }

    /// `None` if the hand isn't offered one.
    pub fn of_early_surrender(advice: &Advice) -> Option<Self> {
        let (if_declined, if_taken) = advice.early_surrender()?;
        Some(Self::of_offer(Action::Surrender, if_declined, if_taken))
    }

    /// `None` if the hand isn't offered any. To decline it adds nothing.
    pub fn of_insurance(advice: &Advice) -> Option<Self> {
        Some(Self::of_offer(Action::Insure, 0.0, advice.insurance()?))
    }

    fn of_offer(take: Action, if_declined: f64, if_taken: f64) -> Self {
        let mut answers = vec![
            ValuedAnswer {
                action: Action::Decline,
                value: if_declined,
            },
            ValuedAnswer {
                action: take,
                value: if_taken,
            },
        ];
        if if_taken > if_declined {
            answers.reverse();
        }
        Self { answers }
    }

    pub fn best(&self) -> Action {
        self.answers[0].action
    }

    /// The `title`, and then a row for each answer.
    pub fn lines(&self, locale: Locale, title: String) -> Vec<Line> {
        let mut rows = Vec::new();
        for ValuedAnswer { action, value } in &self.answers {
            let answer = format!("  {}", locale.say(action));
            rows.push(plain_row([answer, signed(*value, 4)]));
        }
        let mut lines = vec![Line::plain(title)];
        lines.extend(table(&rows, 2));
        lines
    }

    pub fn json(&self) -> Value {
        let mut values = json!({});
        for ValuedAnswer { action, value } in &self.answers {
            values[action.to_string()] = (*value).into();
        }
        json!({ "best": self.best().to_string(), "ev": values })
    }
}
