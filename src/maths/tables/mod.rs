//! The rule's answers, each asked once about a sample hand and recorded.
//!
//! Ranks that a rule can't tell apart are one [kind](kinds), and hands that it can't tell apart share a
//! [`summary`]. That is safe because the samples are watched: when a rule shows new [`curiosity`],
//! the tables are thrown away and filled again with more kept apart.

mod answers;
mod curiosity;
mod hands;
mod kinds;
mod pile;
mod spot;
mod summary;

pub(crate) use answers::{Moves, Ruling, Stop, Tables, study};
pub(crate) use curiosity::Curiosity;
pub(crate) use hands::HandId;
pub(crate) use kinds::{Face, Kind, Kinds};
pub(crate) use pile::Pile;
pub(crate) use spot::{FreeShare, Spot, SpotIndex, UpCards};
