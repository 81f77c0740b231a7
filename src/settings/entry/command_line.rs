//! The entries of `--set`, and of shorthand after `--rule`.

use toml::de::DeValue;

use super::{Entry, toml_value};
use crate::settings::error::{Origin, SettingError};
use crate::settings::key::Key;
use crate::settings::{shorthand, words};

impl Entry {
    /// The entry of one `--set KEY=VALUE`.
    pub fn from_flag(flag: &str) -> Result<Self, SettingError> {
        let Some((key, written)) = flag.split_once('=') else {
            return Err(Origin::Set.error(words::not_key_and_value(flag)));
        };
        let toml = written.trim();
        let value = match DeValue::parse(toml) {
            Ok(value) => toml_value::as_text(&value, key, toml),
            // Words need no quotes here, as in `surrender=late`, though without them they aren't TOML.
            Err(_) => written.to_owned(),
        };
        Self::new(key, &value, Origin::Set)
    }

    /// The entries of table shorthand. `None` if not one of the `typed` words is shorthand.
    pub fn from_shorthand(typed: &[&str]) -> Option<Result<Vec<Self>, SettingError>> {
        if typed
            .iter()
            .all(|word| shorthand::meaning_of(word).is_none())
        {
            return None;
        }
        Some(Self::from_words(typed))
    }

    fn from_words(typed: &[&str]) -> Result<Vec<Self>, SettingError> {
        let mut entries: Vec<Self> = Vec::new();
        for word in typed {
            let entry = Self::from_word(word)?;
            for (earlier, earlier_word) in entries.iter().zip(typed) {
                if entry.contradicts(earlier) {
                    return Err(entry.error(words::contradicts(earlier_word)));
                }
            }
            entries.push(entry);
        }
        Ok(entries)
    }

    /// The entry of one word of table shorthand.
    pub fn from_word(word: &str) -> Result<Self, SettingError> {
        let origin = Origin::Shorthand(word.to_owned());
        let Some(meaning) = shorthand::meaning_of(word) else {
            return Err(origin.error(words::unknown_word(&shorthand::all_words())));
        };
        Ok(Self {
            key: Key::Setting(meaning.setting),
            value: meaning.value,
            origin,
        })
    }

    fn contradicts(&self, other: &Self) -> bool {
        self.key == other.key && self.value != other.value
    }
}
