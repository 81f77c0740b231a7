//! A rule written out as a commented file that loads again.

use super::house_rule::HouseRule;
use super::key::Key;
use super::setting::Setting;
use super::words;
use crate::language::{Explain, Language};
use crate::model::Rank;
use crate::rule::{Classic, Rule};

impl HouseRule {
    /// Every setting with its meaning and its value.
    pub(crate) fn to_toml(&self, language: Language) -> String {
        let mut file = String::new();
        for key in self.keys_in_effect() {
            let line = format!("{key} = {}\n", self.value_in(key, language));
            match key {
                // The ace's line and its comment come first. Other ranks follow only if they are unusual.
                Key::Points(rank) if rank != Rank::Ace => {
                    if self.has_unusual_points(rank) {
                        file.push_str(&line);
                    }
                }
                _ => {
                    file.push_str(&comment(key, language));
                    file.push_str(&line);
                }
            }
        }
        file
    }

    /// The keys that this rule takes, less those that its deck leaves with no meaning.
    pub(super) fn keys_in_effect(&self) -> Vec<Key> {
        let deck = self.deck();
        let mut keys = self.keys();
        keys.retain(|&key| match key {
            Key::Points(rank) => deck.holds(rank),
            Key::Setting(Setting::Penetration | Setting::Burn) => !deck.is_infinite(),
            _ => true,
        });
        keys
    }

    /// Whether `rank` is worth something else in this rule's own game, or in the classic one.
    fn has_unusual_points(&self, rank: Rank) -> bool {
        let points = self.convert_score(rank);
        points != self.base().convert_score(rank) || points != Classic.convert_score(rank)
    }
}

/// What stands above the line of `key`.
fn comment(key: Key, language: Language) -> String {
    let meaning = words::meaning(key).explain(language);
    let allowed = words::allowed_values(key).explain(language);
    format!("\n# {meaning}\n# ({allowed})\n")
}
