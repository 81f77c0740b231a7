//! Settings that ask for what another setting has ruled out.

use crate::language::Text;
use crate::model::DeckPlan;
use crate::settings::key::Key;
use crate::settings::setting::Setting;
use crate::settings::values::{HoleCard, Values};
use crate::settings::words;

/// Why a value can't take effect.
pub(super) struct Obstacle {
    /// The setting that is in its way.
    pub cause: Setting,
    pub problem: Text,
}

impl Obstacle {
    /// What is in the way of the value that `key` has in `values`, if anything is.
    pub fn to(key: Key, values: &Values) -> Option<Self> {
        match key {
            Key::Points(rank) if !values.deck.holds(rank) => Some(Self {
                cause: Setting::RemovedRanks,
                problem: words::rank_is_removed(rank),
            }),
            Key::Setting(setting) if shuffles_infinite_deck(setting, values.deck) => Some(Self {
                cause: Setting::Decks,
                problem: words::never_shuffled(setting),
            }),
            Key::Setting(Setting::Insurance) if insures_exposed_cards(values) => Some(Self {
                cause: Setting::HoleCard,
                problem: Text::of(&words::NOTHING_TO_INSURE),
            }),
            _ => None,
        }
    }
}

fn shuffles_infinite_deck(setting: Setting, deck: DeckPlan) -> bool {
    let needs_a_shuffle = match setting {
        Setting::Penetration => deck.penetration() > 0.0,
        Setting::Burn => deck.burn() > 0,
        _ => false,
    };
    needs_a_shuffle && deck.is_infinite()
}

fn insures_exposed_cards(values: &Values) -> bool {
    values.insurance && values.hole_card == HoleCard::Exposed
}
