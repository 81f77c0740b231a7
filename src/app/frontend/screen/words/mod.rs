//! The screen's own words, a file to a part of it.

mod commands;
mod pages;
mod prompts;
mod table;

pub(super) use commands::*;
pub(super) use pages::*;
pub(super) use prompts::*;
pub(super) use table::*;
