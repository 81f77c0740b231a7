//! How a simulated player played, bet and sat, in words and as JSON.

use serde_json::Value;

use super::counter_json::{add_method_json, add_seating_json, ramp_json};
use super::{Play, words};
use crate::app::reports::counting_words;
use crate::app::text::Locale;
use crate::maths::counting::CountMethod;
use crate::maths::simulation::{Seating, Spread};

pub(crate) struct SimulatedPlayer<'a> {
    pub play: Play,
    /// `None` if the player didn't count.
    pub method: Option<CountMethod>,
    pub seating: Seating<'a>,
    pub spread: Option<Spread>,
}

impl SimulatedPlayer<'_> {
    pub(super) fn counts(&self) -> bool {
        self.method.is_some()
    }

    pub(super) fn story(&self, locale: Locale) -> String {
        let mut sentences = vec![self.play.story(locale), self.bets(locale)];
        sentences.extend(counting_words::seating(locale, &self.seating));
        if self.seating.spots > 1 {
            sentences.push(locale.say(&words::ALL_SPOTS_TOGETHER));
        }
        sentences.join(" ")
    }

    /// Adds its fields to a report's JSON.
    pub(super) fn add_json(&self, object: &mut Value) {
        if let Some(method) = self.method {
            add_method_json(object, method);
        }
        if let Some(spread) = &self.spread {
            object["spread"] = spread.to_string().into();
            object["ramp"] = ramp_json(&spread.whole_ramp());
        }
        if let Some(indices) = self.play.indices() {
            object["indices"] = indices.number.into();
        }
        add_seating_json(object, &self.seating);
    }

    fn bets(&self, locale: Locale) -> String {
        if let Some(spread) = &self.spread
            && let Some(method) = self.method
        {
            words::bet_by_the_count(locale, method, &spread.whole_ramp())
        } else {
            locale.say(&words::BET_ONE_UNIT)
        }
    }
}
