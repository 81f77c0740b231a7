//! The drill of the tips, which teaches the chart a sentence at a time, the most valuable first.
//!
//! The [`curriculum`] has the tips in that order, each with the cells at its [`edges`]. A tip is learned once
//! those are, so a record needs only the level of each cell, and what a player has shown at the table counts too.
//! The [`timetable`] says what to ask next in the [`drill`](mod@drill), and the [`map`] shows how far the pupil has come.

mod curriculum;
mod drill;
mod edges;
mod map;
#[cfg(test)]
mod tests;
mod timetable;

pub(super) use curriculum::Mastery;
pub(super) use drill::{LazyCurriculum, drill};
pub(crate) use map::MasteryMap;
