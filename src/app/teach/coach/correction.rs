//! What the coach says after a mistake.

use serde_json::{Value, json};

use super::bars::bars;
use super::hint::Mistake;
use super::{Hint, words};
use crate::app::reports::Printable;
use crate::app::session::Scene;
use crate::app::text::{Line, Locale, Tone, as_number};
use crate::game::Place;
use crate::model::Chips;

/// A mistake, with the hint that shows it.
pub(crate) struct Correction {
    mistake: Mistake,
    hint: Hint,
    seat: usize,
    /// Whose mistake it is, where that needs saying.
    name: Option<String>,
    /// In a game without chips, this is the hand's one point.
    stake: Chips,
}

impl Correction {
    pub fn new(mistake: Mistake, hint: Hint, scene: &Scene, place: Place) -> Self {
        let needs_a_name = scene.seats.len() > 1 && !scene.is_you(place.seat);
        Self {
            mistake,
            hint,
            seat: place.seat,
            name: needs_a_name.then(|| scene.seats[place.seat].name.clone()),
            stake: scene.hand(place).stake.whole(),
        }
    }

    /// The table of every move's worth.
    pub fn bars(&self, locale: Locale, width: usize) -> Vec<Line> {
        bars(&self.hint, locale, width)
    }
}

impl Printable for Correction {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        let whose = match &self.name {
            Some(name) => Line::plain(format!("{name}: ")),
            None => Line::default(),
        };
        let correction = words::correction(locale, &self.mistake, &self.hint);
        vec![whose.then(correction, Tone::Advice)]
    }

    fn json(&self) -> Value {
        json!({
            "event": "mistake",
            "seat": self.seat,
            "made": self.mistake.made.to_string(),
            "best": self.mistake.best.to_string(),
            "cost": self.mistake.cost * as_number(self.stake),
            "estimate": self.hint.is_estimate,
        })
    }
}
