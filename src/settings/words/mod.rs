//! Every sentence of this folder, a file to a topic, kept apart so that the rest reads easily.

mod typed;

pub(super) use typed::*;
