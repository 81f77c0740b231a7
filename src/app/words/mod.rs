//! Everything that the table says, in both languages.

mod chart;
mod coach;
mod counting;
mod facts;
mod glossary;
mod narration;
mod prompt;
mod task;
mod transcript;
#[allow(clippy::module_inception, reason = "the file is named for its type")]
mod words;

pub(crate) use counting::{needlessly_undivided, poor_fit};
pub(crate) use narration::outcome_tone;
pub(crate) use prompt::Key;
pub(crate) use task::Task;
pub(crate) use words::Words;
