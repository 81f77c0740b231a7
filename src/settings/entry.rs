//! Settings as they were written, in a file or on the command line.

#[cfg(feature = "cli")]
mod command_line;
mod file;
mod plain_spaces;

use super::error::{Origin, SettingError};
use super::key::Key;
use super::shorthand;
use super::words;
use crate::language::Text;

/// One `key = value`. Every value is kept as text, so a number means the same with quotes or without.
#[derive(Clone)]
pub(crate) struct Entry {
    pub(super) key: Key,
    pub(super) value: String,
    pub(super) origin: Origin,
}

impl Entry {
    fn new(key: &str, value: &str, origin: Origin) -> Result<Self, SettingError> {
        let (key, value) = shorthand::spelled_out(key, value);
        Ok(Self {
            key: Key::named(key).ok_or_else(|| origin.error(Key::unknown(key)))?,
            value: value.to_owned(),
            origin,
        })
    }

    /// Whether this entry chooses the rule to start from.
    pub fn is_base(&self) -> bool {
        matches!(self.key, Key::Base)
    }

    /// Whether this entry came from `--set`, rather than from a file or from shorthand.
    #[cfg(feature = "cli")]
    pub(super) fn is_from_set(&self) -> bool {
        matches!(&self.origin, Origin::Flag(flag) if flag == "--set")
    }

    /// Whether this entry is a line of a rule file, rather than typed on the command line.
    pub(super) fn is_from_file(&self) -> bool {
        matches!(self.origin, Origin::Line { .. })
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
