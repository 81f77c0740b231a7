//! How entries are laid over a rule, to make another.

use super::catalogue::Catalogue;
use super::conflict;
use super::entry::Entry;
use super::error::SettingError;
use super::house_rule::{HouseRule, Takes};
use super::key::Key;
use super::values::Values;
use crate::language::{Text, text};
use crate::rule::Rule;

impl HouseRule {
    /// Reads a rule file's text. Its `base` is a built-in rule.
    pub fn from_toml(text: &str) -> Result<Self, SettingError> {
        let entries = Entry::from_toml(text, "TOML")?;
        Catalogue::default().base_of(&entries)?.with(&entries)
    }

    /// This rule with `entries` applied in order. Their `base` has been chosen already.
    pub(crate) fn with(self, entries: &[Entry]) -> Result<Self, SettingError> {
        let mut rule = self.clone();
        for entry in entries {
            if !entry.key.applies_to(&rule) {
                return Err(entry.error(rule.lacks_setting()));
            }
            entry
                .key
                .set(&mut rule, &entry.value)
                .ok_or_else(|| entry.bad_value())?;
        }
        conflict::check(&rule, entries, &self.untouched_by(entries))?;
        Ok(rule)
    }

    /// The rules whose values `entries` may repeat without asking for anything. That is this one,
    /// unless `rules NAME` wrote them: such a file repeats the values of some built-in rule.
    pub(super) fn untouched_by(self, entries: &[Entry]) -> Vec<Self> {
        let always_written = ["base", "decks", "penetration", "removed_ranks", "points.A"];
        let has = |name: &&str| entries.iter().any(|entry| entry.key.is(name));
        if always_written.iter().all(has) {
            Catalogue::default().all().chain([self]).collect()
        } else {
            vec![self]
        }
    }

    /// The same rule under another name, with nothing said about it.
    #[cfg(feature = "cli")]
    pub(crate) fn renamed(mut self, name: String) -> Self {
        (self.values.name, self.values.description) = (name, Text::default());
        self
    }

    pub(super) fn over(game: &'static dyn Rule, takes: Takes) -> Self {
        Self {
            game,
            takes,
            conditional_fact: None,
            usual: Values::of(game),
            values: Values::of(game),
        }
    }

    pub(super) fn named_after(mut self, rule: &dyn Rule) -> Self {
        self.values.name = rule.name().to_owned();
        self.values.description = Text::new(|language| rule.description(language));
        self
    }

    fn lacks_setting(&self) -> Text {
        let keys = Key::all().filter(|key| !matches!(key, Key::Base) && key.applies_to(self));
        let (game, keys) = (self.game.name(), Key::names(keys).join(", "));
        text!(
            "{game} doesn't have this setting; it takes {keys}",
            "{game} 규칙에는 이 설정이 없습니다. 가능한 설정: {keys}"
        )
    }
}
