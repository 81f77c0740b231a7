//! Settings as they were written, in a file or on the command line.

#[cfg(feature = "cli")]
mod command_line;
mod file;
mod plain_spaces;

use super::error::{Origin, SettingError};
use super::key::Key;
use super::shorthand;
use super::typed::quoted;
use crate::language::{Explain, Text, say};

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
            key: Key::read(key).map_err(|problem| origin.error(problem))?,
            value: value.to_owned(),
            origin,
        })
    }

    /// Whether this entry chooses the rule to start from.
    #[cfg(feature = "cli")]
    pub fn is_base(&self) -> bool {
        matches!(self.key, Key::Base)
    }

    /// Whether this entry came from `--set`, rather than from a file or from shorthand.
    #[cfg(feature = "cli")]
    pub(super) fn is_from_set(&self) -> bool {
        matches!(&self.origin, Origin::Flag(flag) if flag == "--set")
    }

    /// A problem with this entry, under its key.
    pub fn error(&self, problem: Text) -> SettingError {
        self.origin.error(Text::new(|language| {
            format!("{}: {}", self.key, problem.explain(language))
        }))
    }

    pub(super) fn bad_value(&self) -> SettingError {
        let value = quoted(&self.value);
        self.error(Text::new(|language| {
            let allowed = self.key.allowed(language);
            say!(
                language,
                "{value} is not allowed; it takes {allowed}",
                "{value} 값은 쓸 수 없습니다. 가능한 값: {allowed}"
            )
        }))
    }
}
