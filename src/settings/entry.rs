//! Settings as they were written: in a [`mod@file`], or on the command line.

#[cfg(feature = "cli")]
mod command_line;
mod file;
mod plain_spaces;
mod toml_value;

use super::error::{Origin, SettingError};
use super::key::Key;
use super::shorthand::Abbreviation;
use super::words;
use crate::language::Text;

/// One `key = value`. Every value is kept as text, so a number means the same with quotes or without.
#[derive(Clone)]
pub(crate) struct Entry {
    pub(super) key: Key,
    pub(super) value: String,
    origin: Origin,
}

impl Entry {
    /// Fails for an unknown `key`. An abbreviation is spelled out: `h17 = yes` is `dealer_hits_soft_17 = true`.
    fn new(key: &str, value: &str, origin: Origin) -> Result<Self, SettingError> {
        if let Some(abbreviation) = Abbreviation::named(key) {
            return Ok(Self {
                key: Key::Setting(abbreviation.setting),
                value: abbreviation.value_when_set_to(value).to_owned(),
                origin,
            });
        }
        match Key::named(key) {
            Some(key) => Ok(Self {
                key,
                value: value.to_owned(),
                origin,
            }),
            None => Err(origin.error(Key::unknown(key))),
        }
    }

    /// Whether this entry chooses the rule to start from.
    pub fn is_base(&self) -> bool {
        self.key == Key::Base
    }

    /// Whether this entry is a line of a rule file, rather than typed on the command line.
    pub(super) fn is_from_file(&self) -> bool {
        matches!(self.origin, Origin::Line { .. })
    }

    /// Whether this entry came from `--set`, rather than from a file or from shorthand.
    #[cfg(feature = "cli")]
    pub(super) fn is_from_set(&self) -> bool {
        self.origin == Origin::Set
    }

    /// A problem with this entry, under its key.
    pub fn error(&self, problem: Text) -> SettingError {
        let problem = words::under_key(&self.key.to_string(), &problem);
        self.origin.error(problem)
    }

    /// The error for a value that the key doesn't take.
    pub(super) fn bad_value(&self) -> SettingError {
        self.error(words::value_not_allowed(self.key, &self.value))
    }
}
