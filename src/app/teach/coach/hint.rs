//! What the coach says before a move: the best one, and why not the one that tempts.

use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::argument::Argument;
use super::bars::bars;
use super::valuation::Valuation;
use super::words;
use crate::app::reports::{PAGE_WIDTH, Printable};
use crate::app::text::{Line, Locale, Tone};
use crate::rule::Action;

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    pub(super) valuation: Valuation,
    /// `None` if there is only one move to make.
    pub(super) argument: Option<Argument>,
}

impl Hint {
    /// The best move and why.
    pub fn advice(&self, locale: Locale) -> Line {
        Line::new(words::advice(locale, self), Tone::Advice)
    }

    /// The advice, and then a row for each move. Its bars fit the `width`.
    pub fn lines_within(&self, locale: Locale, width: usize) -> Vec<Line> {
        let mut lines = vec![self.advice(locale)];
        lines.extend(bars(&self.valuation, locale, width));
        lines
    }
}

impl Printable for Hint {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        self.lines_within(locale, PAGE_WIDTH)
    }

    fn json(&self) -> Value {
        let valuation = &self.valuation;
        let mut values = json!({});
        for valued in &valuation.moves {
            values[valued.action.to_string()] = valued.value.into();
        }
        let mut all_chances = json!({});
        for action in Action::iter() {
            if let Some(chances) = valuation.find(action).and_then(|valued| valued.chances) {
                all_chances[action.to_string()] =
                    json!({ "win": chances.win, "push": chances.push(), "lose": chances.lose });
            }
        }
        json!({
            "event": "hint",
            "best": valuation.best().action.to_string(),
            "ev": values,
            "estimate": valuation.is_estimate,
            "chances": all_chances,
            "message": words::advice(Locale::ENGLISH, self),
        })
    }
}
