//! What a rule implies: its odds, its best play, its counts and its long run.
//!
//! Nothing here holds a rule of its own. [`tables`] records what the `Rule` answers, and both the
//! [`exact`] analysis and the [`simulation`] read that. `docs/odds.md` explains the method.

mod caveat;
mod choice;
pub(crate) mod counting;
mod error;
pub(crate) mod exact;
mod free_share;
pub(crate) mod odds;
pub(crate) mod rule_table;
pub(crate) mod simulation;
pub(crate) mod strategy;
pub(crate) mod tables;
mod threads;

pub use caveat::Caveat;
pub(crate) use choice::Choice;
pub use error::OddsError;
pub(crate) use free_share::FreeShare;

/// Told the share of a long calculation that is done.
pub(crate) type Progress<'a> = &'a (dyn Fn(f64) + Sync);
