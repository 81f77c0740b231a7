//! Many rounds, played on every core.
//!
//! A batch goes through the real round in [`by_round`]. Where the rule and the strategy allow, a
//! [`route`] is written down from the tables instead, and [`by_transitions`] follows it over a flat
//! [`shoe`]. The two give the identical report for one seed.

mod batch;
mod by_count;
mod by_round;
mod by_transitions;
mod dealer_route;
mod flat_shoe;
mod lent;
mod report;
#[allow(clippy::module_inception, reason = "the file is named for its type")]
mod simulation;
mod spread;
mod transitions;
mod transitions_builder;

pub use by_count::{AtCount, ByCount};
pub(crate) use by_round::{play_out, play_round, rich_player};
pub use report::Report;
pub(crate) use report::{Played, UNIT};
pub use simulation::Simulation;
#[cfg(feature = "cli")]
pub(crate) use spread::MAX_UNITS;
pub use spread::{Spread, SpreadError};
