//! The simulator: many rounds, played on every core.
//!
//! A [`simulator`] shares a run out in [batches](batch). Any batch can go through the real round, in
//! [`by_round`]. Where the rule and the strategy allow, the two are multiplied out into one array of
//! [`transitions`] instead, and [`by_transitions`] follows that over a [`flat_shoe`]. For one seed and
//! one [`seating`], both give the same [`report`]. The public [`simulation`] is the lone player's case.

mod batch;
mod best_ramp;
mod by_count;
mod by_round;
mod by_transitions;
mod flat_shoe;
mod lent;
mod outlook;
mod plain_rounds;
#[cfg(feature = "cli")]
mod ramp;
mod report;
mod running_counts;
mod seating;
#[allow(clippy::module_inception, reason = "the file is named for its type")]
mod simulation;
mod simulator;
mod spread;
mod transitions;
mod transitions_builder;

#[cfg(feature = "cli")]
pub(crate) use batch::RoundTally;
pub use by_count::{AtCount, ByCount};
pub(crate) use by_round::{play_round, rich_player};
pub(crate) use outlook::Outlook;
#[cfg(feature = "cli")]
pub(crate) use outlook::{Edge, Interval, Z_95};
#[cfg(feature = "cli")]
pub(crate) use ramp::{Ramp, RampStep};
pub use report::Report;
pub(crate) use report::{Played, UNIT};
pub(crate) use seating::Seating;
#[cfg(any(test, feature = "cli"))]
pub(crate) use seating::{BackCounting, Bots};
pub use simulation::Simulation;
pub(crate) use simulator::{GoOn, Run, Setup, Simulator};
#[cfg(feature = "cli")]
pub(crate) use spread::{BELOW_ANY_COUNT, MAX_UNITS};
pub use spread::{Spread, SpreadError};
