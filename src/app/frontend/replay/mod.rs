//! One round from its cards and moves. A [`Script`] takes the player's seat, and writes a [`RoundReport`].

mod report;
mod script;

pub(crate) use report::RoundReport;
pub(crate) use script::Script;
