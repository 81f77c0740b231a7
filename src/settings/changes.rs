//! How one house rule differs from another.

use super::house_rule::HouseRule;
use crate::language::Language;

impl HouseRule {
    /// Each `KEY=VALUE` that makes this rule of `other`, which is the same game. Words don't count.
    pub(crate) fn changes_from(&self, other: &Self) -> Vec<String> {
        let mut changed = other.clone();
        let mut changes = Vec::new();
        // One at a time, since a later setting may follow an earlier one.
        for key in self
            .keys()
            .filter(|&key| !key.takes_words() && self.is_in_effect(key))
        {
            let value = key.value_in(self, Language::English);
            if value != key.value_in(&changed, Language::English) {
                let value = value.replace(['"', ' '], "");
                key.set(&mut changed, &value);
                changes.push(format!("{key}={value}"));
            }
        }
        changes
    }

    /// The name of the game that the settings are laid over.
    pub(crate) fn game_name(&self) -> &str {
        self.game.name()
    }

    /// Whether the two are laid over the same game.
    pub(crate) fn shares_game_with(&self, other: &Self) -> bool {
        self.usual.name == other.usual.name && self.usual.description == other.usual.description
    }

    /// The game under the settings, as it is without them.
    pub(crate) fn bare(&self) -> Self {
        Self {
            values: self.usual.clone(),
            ..self.clone()
        }
    }
}
