//! A house rule's values, looked up and changed by their keys.

use super::house_rule::HouseRule;
use super::key::Key;
use super::notation::{read, write};
use super::typed::fold;
use crate::language::Language;

impl HouseRule {
    /// Whether this rule's game can honour `key`.
    pub(super) fn takes(&self, key: Key) -> bool {
        match key {
            Key::Base | Key::Points(_) => true,
            Key::Setting(setting) => self.game.takes(setting),
        }
    }

    /// The keys that this rule takes, in the order of a written file.
    pub(super) fn keys(&self) -> Vec<Key> {
        let mut keys = Key::all();
        keys.retain(|&key| self.takes(key));
        keys
    }

    /// The value of `key`, as TOML.
    pub(super) fn value_in(&self, key: Key, language: Language) -> String {
        match key {
            Key::Base => write::string(self.game_name()),
            Key::Points(rank) => write::points(self.values.points_of(rank)),
            Key::Setting(setting) => setting.write(&self.values, language),
        }
    }

    /// The value of `key` for the program's own use, where the language doesn't matter.
    pub(super) fn value(&self, key: Key) -> String {
        self.value_in(key, Language::English)
    }

    /// Whether the two rules have different values for `key`.
    pub(super) fn differs_from(&self, other: &Self, key: Key) -> bool {
        self.value(key) != other.value(key)
    }

    /// This rule with `key` as it is `written`. `None` if that isn't an allowed value.
    pub(super) fn with_value(&self, key: Key, written: &str) -> Option<Self> {
        let mut rule = self.clone();
        match key {
            // The base was chosen before any value was set.
            Key::Base => {}
            Key::Points(rank) => rule.values.points[rank as usize] = read::points(&fold(written))?,
            Key::Setting(setting) => rule.values = setting.read(written, rule.values)?,
        }
        Some(rule)
    }
}
