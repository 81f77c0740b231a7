//! Every sentence of this folder, a file to a topic, kept apart so that the rest reads easily.

mod casino_tables;
mod replay;
mod typed;

pub(super) use casino_tables::*;
pub(super) use replay::*;
pub(super) use typed::*;
