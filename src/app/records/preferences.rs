//! What the screen remembers of a player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::app::rulebook::RuleSource;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Preferences {
    /// The last built-in game that was played, with its settings.
    pub game: Option<RuleSource>,
    /// In whole chips, as are the side bets, which go by their names.
    pub bet: Option<u32>,
    pub side_bets: BTreeMap<String, u32>,
    pub coach: bool,
    pub count: bool,
    pub system: Option<String>,
    /// Whether the screen has offered its lesson.
    pub was_welcomed: bool,
}
