//! The answers to one decision, with what each is worth.

use serde_json::{Value, json};

use crate::app::reports::plain_row;
use crate::app::text::json::move_values;
use crate::app::text::{Line, Locale, signed, table};
use crate::maths::odds::Advice;
use crate::rule::Action;

/// Each answer and its expected return, the best first.
pub(super) struct Ranking(Vec<(Action, f64)>);

impl Ranking {
    pub fn of_moves(advice: &Advice) -> Self {
        Self(advice.moves().to_vec())
    }

    /// `None` if the hand isn't offered one.
    pub fn of_early_surrender(advice: &Advice) -> Option<Self> {
        let (if_declined, if_taken) = advice.early_surrender()?;
        Some(Self::of_offer(Action::Surrender, if_taken, if_declined))
    }

    /// `None` if the hand isn't offered any. To decline it adds nothing.
    pub fn of_insurance(advice: &Advice) -> Option<Self> {
        let if_taken = advice.insurance()?;
        Some(Self::of_offer(Action::Insure, if_taken, 0.0))
    }

    fn of_offer(take: Action, if_taken: f64, if_declined: f64) -> Self {
        if if_taken > if_declined {
            Self(vec![(take, if_taken), (Action::Decline, if_declined)])
        } else {
            Self(vec![(Action::Decline, if_declined), (take, if_taken)])
        }
    }

    pub fn best(&self) -> Action {
        let (action, _) = self.0[0];
        action
    }

    /// The `title`, and then a row for each answer.
    pub fn lines(&self, locale: Locale, title: String) -> Vec<Line> {
        let mut rows = Vec::new();
        for (action, value) in &self.0 {
            let answer = format!("  {}", locale.say(action));
            rows.push(plain_row([answer, signed(*value, 4)]));
        }
        let mut lines = vec![Line::plain(title)];
        lines.extend(table(&rows, 2));
        lines
    }

    pub fn json(&self) -> Value {
        json!({
            "best": self.best().to_string(),
            "ev": move_values(&self.0),
        })
    }
}
