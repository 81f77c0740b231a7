//! Many rounds, played on every core.
//!
//! A batch goes through the real round in [`by_round`]. Where the rule and the strategy allow, a
//! [`route`] is written down from the tables instead, and [`by_route`] follows it over a flat
//! [`shoe`]. The two give the identical report for one seed.

mod by_count;
mod by_round;
mod by_route;
mod dealer_route;
mod lent;
mod report;
mod route;
mod router;
mod shoe;
#[allow(clippy::module_inception, reason = "the file is named for its type")]
mod simulation;
mod spread;
mod tally;

pub use by_count::{AtCount, ByCount};
pub(crate) use by_round::{play_out, play_round, rich_player};
pub use report::Report;
pub(crate) use report::{Played, UNIT};
pub use simulation::Simulation;
#[cfg(feature = "cli")]
pub(crate) use spread::MAX_UNITS;
pub use spread::{Spread, SpreadError};
