//! What is wrong with a rule file or a setting, and where.

use crate::language::Text;

/// A mistake in a rule's settings. Its message names the place, the key and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingError {
    pub(super) origin: Origin,
    pub(super) problem: Text,
}

impl SettingError {
    /// The line of the rule file, from 1.
    pub fn line(&self) -> Option<usize> {
        match self.origin {
            Origin::Line { line, .. } => Some(line),
            #[cfg(feature = "cli")]
            Origin::Set | Origin::Shorthand(_) => None,
        }
    }

    /// What is wrong, without the place where it was written.
    #[cfg(feature = "cli")]
    pub(crate) fn problem(&self) -> Text {
        self.problem.clone()
    }
}

/// Where a setting was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// In a rule file, whose first line is 1.
    Line { file: String, line: usize },
    /// After `--set`.
    #[cfg(feature = "cli")]
    Set,
    /// As this word of shorthand, after `--rule`.
    #[cfg(feature = "cli")]
    Shorthand(String),
}

impl Origin {
    /// The error for a `problem` at this place.
    pub fn error(&self, problem: Text) -> SettingError {
        SettingError {
            origin: self.clone(),
            problem,
        }
    }
}
