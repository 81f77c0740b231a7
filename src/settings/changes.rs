//! How one house rule differs from another.

use super::house_rule::HouseRule;
use super::key::Key;
use super::words;
use crate::language::Text;

/// One `KEY=VALUE` of [`HouseRule::changes_from`] in words. `None` if it is no such thing.
pub(crate) fn change_in_words(change: &str) -> Option<Text> {
    let (key, value) = change.split_once('=')?;
    Some(words::change(Key::named(key)?, value))
}

impl HouseRule {
    /// Each `KEY=VALUE` that makes this rule of `other`, which is the same game. The name and the
    /// description don't count.
    pub(crate) fn changes_from(&self, other: &Self) -> Vec<String> {
        let mut changes = Vec::new();
        // Each change is made before the next is looked for, since `dealer_stands_on` follows `target`.
        let mut so_far = other.clone();
        for key in self.keys_in_effect() {
            if key.takes_free_text() || !self.differs_from(&so_far, key) {
                continue;
            }
            let value = self.typed_value(key);
            if let Some(changed) = so_far.with_value(key, &value) {
                so_far = changed;
            }
            changes.push(format!("{key}={value}"));
        }
        changes
    }

    /// Whether the two are laid over the same game.
    pub(crate) fn shares_game_with(&self, other: &Self) -> bool {
        let ours = self.usual();
        let theirs = other.usual();
        ours.name == theirs.name && ours.description == theirs.description
    }

    /// The value of `key` as it is typed after `--set`: without TOML's quotes and spaces.
    pub(super) fn typed_value(&self, key: Key) -> String {
        self.value(key).replace(['"', ' '], "")
    }
}
