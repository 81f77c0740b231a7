//! The ways to sit at the table: the screen, plain mode and JSON.

pub(crate) mod json;
mod names;
mod narration;
pub(crate) mod plain;
mod prompt;
pub(crate) mod round_report;
pub(crate) mod screen;
mod transcript;
