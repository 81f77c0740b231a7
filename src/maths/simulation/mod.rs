//! The simulator: many rounds, played on every core.
//!
//! A [`simulation`] is shared out in [batches](batch). Any batch can go through the real round, in
//! [`by_round`]. Where the rule and the strategy allow, the two are multiplied out into one array of
//! [`transitions`] instead, and [`by_transitions`] follows that over a [`flat_shoe`]. For one seed,
//! both give the same [`report`].

mod batch;
mod best_ramp;
mod by_count;
mod by_round;
mod by_transitions;
mod flat_shoe;
mod lent;
mod plain_rounds;
mod report;
mod running_counts;
#[allow(clippy::module_inception, reason = "the file is named for its type")]
mod simulation;
mod spread;
mod transitions;
mod transitions_builder;

#[cfg(feature = "cli")]
pub(crate) use batch::RoundTally;
pub use by_count::{AtCount, ByCount};
pub(crate) use by_round::{play_out, play_round, rich_player};
pub use report::Report;
pub(crate) use report::{Played, UNIT};
pub use simulation::Simulation;
#[cfg(feature = "cli")]
pub(crate) use spread::MAX_UNITS;
pub use spread::{Spread, SpreadError};
