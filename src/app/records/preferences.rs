//! What the screen remembers of a player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::app::rulebook::RuleSource;
use crate::model::Chips;

/// This is part of the saved players' format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Preferences {
    /// The last built-in game that was played, with its settings.
    pub game: Option<RuleSource>,
    /// In whole chips, as are the side bets, which go by their names.
    bet: Option<u32>,
    side_bets: BTreeMap<String, u32>,
    pub coach: bool,
    pub count: bool,
    /// Whether the coach asks "Sure?".
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub asks_first: bool,
    pub system: Option<String>,
    /// Whether the screen has offered its lesson.
    pub was_welcomed: bool,
}

impl Preferences {
    pub fn bet(&self) -> Option<Chips> {
        self.bet.map(Chips::whole)
    }

    pub fn set_bet(&mut self, bet: Chips) {
        self.bet = in_whole_chips(bet);
    }

    /// The stake on each side bet, by its name.
    pub fn side_bets(&self) -> BTreeMap<String, Chips> {
        let stakes = self.side_bets.iter();
        stakes
            .map(|(name, &stake)| (name.clone(), Chips::whole(stake)))
            .collect()
    }

    /// A stake of zero forgets the bet.
    pub fn set_side_bet(&mut self, name: &str, stake: Chips) {
        self.side_bets.remove(name);
        if let Some(stake @ 1..) = in_whole_chips(stake) {
            self.side_bets.insert(name.to_owned(), stake);
        }
    }
}

fn in_whole_chips(chips: Chips) -> Option<u32> {
    u32::try_from(chips.hundredths() / 100).ok()
}
