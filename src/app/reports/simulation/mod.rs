//! What `simulate` prints.
//!
//! The [`report`] tells of the [`player`] and the player's [`play`]. Then come its [`figures`], each
//! a [`figure`] on one line, and a counter's results [`by_count`]. It has its [`json`] too.
//!
//! A plan comes from a simulation, and so it shares the [`error_bars`] and the [`counter_json`].

mod by_count;
pub(super) mod counter_json;
pub(super) mod error_bars;
mod figure;
mod figures;
mod json;
mod play;
mod player;
mod report;
pub(super) mod words;

pub(super) use figure::Figure;
pub(crate) use play::{FilePlay, IndexPlay, Play};
pub(crate) use player::SimulatedPlayer;
pub(crate) use report::SimulationReport;
