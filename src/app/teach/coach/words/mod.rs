//! The coach's words: its [`verdicts`] on a move, the [`reasons`] for them, and the rest of what it says at
//! the [`table`]. They share the forms of the [`moves`].

mod moves;
mod reasons;
mod table;
mod verdicts;

pub(crate) use table::*;
pub(super) use verdicts::{advice, correction, finer_point};
