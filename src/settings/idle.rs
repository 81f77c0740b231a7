//! Settings that leave a playable game, but ask for something that never comes up in it. They get a
//! warning, where those in [`conflict`](super::conflict) are refused.
//!
//! Take `blackjack_pays = "6:5"` with `target = 23`. The payout has a [`Need`]: a blackjack. A search of
//! the hands within [`reach`] finds none. With the target put back to 21 it finds one, so the warning
//! names the target as the cause.

mod need;
mod reach;

pub(super) use self::need::Need;
use super::entry::Entry;
use super::error::SettingError;
use super::house_rule::HouseRule;
use super::key::Key;
use super::setting::Setting;
use super::words;
use crate::language::Text;

impl HouseRule {
    /// This rule is `base` with `entries` applied. Gives a warning for each of them that does nothing,
    /// unless it is a line of a file or a word of shorthand that only repeats the original's value.
    pub(crate) fn idle_settings(&self, base: &Self, entries: &[Entry]) -> Vec<SettingError> {
        let original = self.likeliest_original(base, entries);
        let mut warnings = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let later_entries = &entries[index + 1..];
            let is_replaced = later_entries.iter().any(|later| later.key == entry.key);
            let asks_for_something = entry.is_from_set() || self.differs_from(&original, entry.key);
            if asks_for_something
                && !is_replaced
                && let Some(warning) = self.warning_about(entry.key)
            {
                warnings.push(entry.error(warning));
            }
        }
        warnings
    }

    /// Of the rules that the writer of `entries` may have started from, the one most like this.
    fn likeliest_original(&self, base: &Self, entries: &[Entry]) -> Self {
        base.possible_originals(entries)
            .into_iter()
            .min_by_key(|original| self.count_differences(original))
            .expect("the base is always a possible original")
    }

    fn count_differences(&self, other: &Self) -> usize {
        Key::all()
            .into_iter()
            .filter(|&key| self.differs_from(other, key))
            .count()
    }

    fn warning_about(&self, key: Key) -> Option<Text> {
        let Key::Setting(setting) = key else {
            return None;
        };
        let needs = Need::all_of(setting, &self.values, self.usual());
        let unmet = needs.into_iter().find(|need| !need.is_met_by(self))?;
        let causes = self.causes(setting, unmet);
        // Two settings still take something out of the game when they are idle.
        Some(match setting {
            Setting::DoubleOn => words::same_as("never", unmet, &causes),
            Setting::HoleCard => words::same_as("none", unmet, &causes),
            _ => words::does_nothing(unmet, &causes),
        })
    }

    /// The other settings that keep the `need` of `idle` from being met, as `key = value`. Each is
    /// found by putting it back to the game's usual value, and seeing that the need is then met.
    fn causes(&self, idle: Setting, need: Need) -> Vec<String> {
        let bare = self.bare();
        let mut causes = Vec::new();
        for key in self.keys() {
            if key.is(idle) || key.takes_free_text() || !self.differs_from(&bare, key) {
                continue;
            }
            if let Some(put_back) = self.with_value(key, &bare.typed_value(key))
                && need.is_met_by(&put_back)
            {
                causes.push(format!("{key} = {}", self.value(key)));
            }
        }
        causes
    }
}

#[cfg(test)]
mod tests;
