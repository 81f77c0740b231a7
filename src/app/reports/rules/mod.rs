//! What `rules` prints: the [`list`] of them all, or one as a [`file`](mod@file). Both have the
//! same [`json`] for a rule.

mod file;
mod json;
mod list;
mod words;

pub(crate) use file::RuleFile;
pub(crate) use list::RuleList;
