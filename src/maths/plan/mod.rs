//! From a bankroll and a table's limits to a ramp, and what can be expected of it.
//!
//! What a player bets changes no card. So the [`planner`] only ever simulates a flat bet, and keeps
//! the results by the count, in [`bands`]. Any ramp can be valued from those. The [`ramp_finder`]
//! chooses one on a trial run, a second run measures it, and [`trip`] looks at a few hours of it.

mod bands;
mod planner;
mod ramp_finder;
mod terms;
mod trip;

pub(crate) use bands::StepResult;
pub(crate) use planner::{Conclusion, Plan, Planner};
pub(crate) use terms::{BetLimits, Terms};
pub(crate) use trip::Trip;
