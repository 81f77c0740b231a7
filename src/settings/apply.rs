//! How entries are laid over a rule, to make another.

use super::catalogue::Catalogue;
use super::entry::Entry;
use super::error::SettingError;
use super::house_rule::HouseRule;
use super::key::Key;
use super::setting::Setting;
use super::{conflict, words};
use crate::language::Text;
use crate::model::Rank;

/// `rules NAME` writes these keys for any game, and nobody writes them all by hand.
const SIGNS_OF_A_TEMPLATE: [Key; 5] = [
    Key::Base,
    Key::Setting(Setting::Decks),
    Key::Setting(Setting::Penetration),
    Key::Setting(Setting::RemovedRanks),
    Key::Points(Rank::Ace),
];

impl HouseRule {
    /// Reads a rule file's text. Its `base` is a built-in rule.
    pub fn from_toml(text: &str) -> Result<Self, SettingError> {
        let entries = Entry::from_toml(text, "TOML")?;
        let base = Catalogue::default().base_of(&entries)?;
        base.with(&entries)
    }

    /// This rule with `entries` applied in order. Their `base` has been chosen already.
    pub(crate) fn with(self, entries: &[Entry]) -> Result<Self, SettingError> {
        let mut rule = self.clone();
        for entry in entries {
            rule = rule.with_entry(entry)?;
        }
        conflict::check(&rule, entries, &self.possible_originals(entries))?;
        Ok(rule)
    }

    fn with_entry(&self, entry: &Entry) -> Result<Self, SettingError> {
        if !self.takes(entry.key) {
            return Err(entry.error(self.no_such_setting()));
        }
        match self.with_value(entry.key, &entry.value) {
            Some(rule) => Ok(rule),
            None => Err(entry.bad_value()),
        }
    }

    fn no_such_setting(&self) -> Text {
        let mut keys = self.keys();
        keys.retain(|&key| key != Key::Base);
        words::no_such_setting(self.game_name(), &Key::names(&keys))
    }

    /// The rules that the writer of `entries` may have started from. A line that only repeats the value
    /// of such an *original* asks for nothing, so it is neither refused nor warned of.
    ///
    /// That is just this rule, unless the file is a template from `rules NAME`. A template names only
    /// its game as its base, and may hold the values of any built-in rule. Take `rules vegas`, which writes
    /// `resplit_aces = true`. If its reader then forbids splitting, that line does nothing, but they never asked for it.
    pub(super) fn possible_originals(&self, entries: &[Entry]) -> Vec<Self> {
        let mut originals = Vec::new();
        if look_like_a_template(entries) {
            originals.extend(Catalogue::default().all());
        }
        originals.push(self.clone());
        originals
    }
}

fn look_like_a_template(entries: &[Entry]) -> bool {
    let is_there = |&key: &Key| entries.iter().any(|entry| entry.key == key);
    SIGNS_OF_A_TEMPLATE.iter().all(is_there)
}
