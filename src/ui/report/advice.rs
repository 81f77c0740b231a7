//! The moves on one hand, ranked.

use serde_json::{Value, json};

use super::{Printable, heading, method_note, move_values, rounded, table, with_method};
use crate::language::say;
use crate::odds::{Advice, Method};
use crate::rule::{Action, Rule};
use crate::table::Card;
use crate::ui::{Line, Tone, Words};

pub(crate) struct AdviceReport<'a> {
    pub rule: &'a dyn Rule,
    pub hand: &'a [Card],
    pub dealer: &'a [Card],
    pub advice: Advice,
}

impl Printable for AdviceReport<'_> {
    fn lines(&self, words: Words) -> Vec<Line> {
        let (language, best) = (words.language, words.of(&self.advice.best()));
        let against = words
            .cards(self.hand, 0)
            .then(say!(language, " against ", " 대 딜러 "), Tone::Plain)
            .join(words.cards(self.dealer, 0));
        let verdict = against
            .then(": ", Tone::Plain)
            .then(say!(language, "{best} is best.", "최선은 {best}입니다."), Tone::Strong);
        let title = match self.advice.method() {
            Method::Simulated { standard_error: error, .. } => {
                say!(
                    language,
                    "Expected return per unit bet (standard error up to {error:.4}):",
                    "베팅 1당 기댓값(표준오차 최대 {error:.4}):"
                )
            }
            Method::Exact => say!(language, "Expected return per unit bet:", "베팅 1당 기댓값:"),
        };
        let early = self.early_surrender().map(|moves| {
            let title = say!(
                language,
                "Before the dealer peeks, when early surrender is offered:",
                "딜러가 홀 카드를 확인하기 전, 얼리 서렌더를 제안받았을 때:"
            );
            [vec![Line::plain(title)], ranking(words, &moves)].concat()
        });
        let top = vec![heading(words, self.rule), verdict, Line::plain(title)];
        [
            top,
            ranking(words, self.advice.moves()),
            early.unwrap_or_default(),
            method_note(words, self.advice.method()).into_iter().collect(),
        ]
        .concat()
    }

    fn json(&self) -> Value {
        let mut object =
            json!({ "best": self.advice.best().to_string(), "ev": move_values(self.advice.moves()) });
        if let Some(moves) = self.early_surrender() {
            object["early_surrender"] = json!({ "best": moves[0].0.to_string(), "ev": move_values(&moves) });
        }
        with_method(object, self.advice.method())
    }
}

impl AdviceReport<'_> {
    /// The answers to the offer, best first.
    fn early_surrender(&self) -> Option<[(Action, f64); 2]> {
        let (decline, surrender) = self.advice.early_surrender()?;
        let mut moves = [(Action::Decline, decline), (Action::Surrender, surrender)];
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        Some(moves)
    }
}

fn ranking(words: Words, moves: &[(Action, f64)]) -> Vec<Line> {
    let row = |(action, value): &(Action, f64)| {
        vec![
            Line::plain(format!("  {}", words.of(action))),
            Line::plain(format!("{:+.4}", rounded(*value, 4))),
        ]
    };
    table(&moves.iter().map(row).collect::<Vec<_>>(), 2)
}
