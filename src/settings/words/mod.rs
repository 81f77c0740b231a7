//! Every sentence of this folder, a file to a topic, kept apart so that the rest reads easily.

mod replay;
mod typed;

pub(super) use replay::*;
pub(super) use typed::*;
