//! What is wrong with a rule file or a setting, and where.

use super::typed::printable;
use super::words;
use crate::language::{Explain, Language, Text, explained_error};

/// A mistake in a rule's settings. Its message names the place, the key and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingError {
    origin: Origin,
    problem: Text,
}

/// Where a setting was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Line {
        file: String,
        line: usize,
    },
    /// On the command line, after this flag.
    #[cfg(feature = "cli")]
    Flag(String),
}

impl Origin {
    pub fn error(&self, problem: Text) -> SettingError {
        SettingError {
            origin: self.clone(),
            problem,
        }
    }
}

impl SettingError {
    /// The line of the rule file, from 1.
    pub fn line(&self) -> Option<usize> {
        match self.origin {
            Origin::Line { line, .. } => Some(line),
            #[cfg(feature = "cli")]
            Origin::Flag(_) => None,
        }
    }

    /// What is wrong, without the place where it was written.
    #[cfg(feature = "cli")]
    pub(crate) fn problem(&self) -> Text {
        self.problem.clone()
    }
}

impl Explain for SettingError {
    fn explain(&self, language: Language) -> String {
        let problem = self.problem.explain(language);
        printable(&match &self.origin {
            Origin::Line { file, line } => words::at_line(language, file, *line, &problem),
            #[cfg(feature = "cli")]
            Origin::Flag(flag) => format!("{flag}: {problem}"),
        })
    }
}

explained_error!(SettingError);
