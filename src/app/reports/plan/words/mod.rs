//! The words of a plan: its [`sentences`], and the [`labels`] in its tables.

mod labels;
mod sentences;

pub(super) use labels::*;
pub(super) use sentences::*;
