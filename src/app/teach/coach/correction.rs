//! What the coach says after a move that wasn't the best: a mistake, or only a finer point.

use serde_json::{Value, json};

use super::argument::Argument;
use super::bars::bars;
use super::valuation::{Shortfall, Valuation};
use super::words;
use crate::app::reports::Printable;
use crate::app::session::Scene;
use crate::app::text::{Line, Locale, Tone, as_number};
use crate::game::Place;
use crate::model::Chips;

/// A move that fell short, and the case against it.
pub(crate) struct Correction {
    pub(super) shortfall: Shortfall,
    pub(super) valuation: Valuation,
    pub(super) argument: Argument,
    /// Whether the move was the chart's, and so no mistake.
    pub(super) is_a_finer_point: bool,
}

/// A correction, as it is said at a table.
pub(super) struct CorrectionAtTable {
    correction: Correction,
    seat: usize,
    /// Whose move it was, where that needs saying.
    name: Option<String>,
    /// In a game without chips, this is the hand's one point.
    stake: Chips,
}

impl Correction {
    pub fn line(&self, locale: Locale) -> Line {
        if self.is_a_finer_point {
            Line::new(words::finer_point(locale, self), Tone::Cool)
        } else {
            Line::new(words::correction(locale, self), Tone::Advice)
        }
    }

    /// The table of every move's worth.
    pub fn bars(&self, locale: Locale, width: usize) -> Vec<Line> {
        bars(&self.valuation, locale, width)
    }

    pub(super) fn at_table(self, scene: &Scene, place: Place) -> CorrectionAtTable {
        let needs_a_name = scene.seats.len() > 1 && !scene.is_you(place.seat);
        CorrectionAtTable {
            correction: self,
            seat: place.seat,
            name: needs_a_name.then(|| scene.seats[place.seat].name.clone()),
            stake: scene.hand(place).stake.whole(),
        }
    }
}

impl Printable for CorrectionAtTable {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        let whose = match &self.name {
            Some(name) => Line::plain(format!("{name}: ")),
            None => Line::default(),
        };
        vec![whose.join(self.correction.line(locale))]
    }

    fn json(&self) -> Value {
        let Correction {
            shortfall,
            valuation,
            is_a_finer_point,
            ..
        } = &self.correction;
        json!({
            "event": "mistake",
            "seat": self.seat,
            "made": shortfall.made.to_string(),
            "best": shortfall.best.to_string(),
            "cost": shortfall.cost * as_number(self.stake),
            "estimate": valuation.is_estimate,
            "by_chart": is_a_finer_point,
        })
    }
}
