//! What `count` prints, and what any command says of a count.
//!
//! The [`report`] has a section on the [`effects`] of removing a card, one that rates the
//! [`systems`], and one for the [`indices`]. It has its [`json`] too.
//!
//! Other reports use its [`words`], the groups of a system's [`tags`], and the [`doubts`] about a
//! count that doesn't suit the game.

mod doubts;
mod effects;
mod indices;
mod json;
mod report;
mod systems;
mod tags;
pub(crate) mod words;

pub(crate) use doubts::{needlessly_undivided, poor_fit};
pub(crate) use report::{CountReport, RunningCount};
pub(crate) use systems::ListedSystem;
pub(super) use tags::tag_groups;
