//! Ways to play a hand.

mod best;
mod cell;
mod chart;
mod copy_dealer;
#[cfg(feature = "cli")]
mod difference;
mod heading;
mod layout;
mod plan;
mod poll;
#[allow(clippy::module_inception, reason = "the file is named for its trait")]
mod strategy;
mod vote;

pub use best::BestPlay;
pub use cell::Cell;
#[cfg(feature = "cli")]
pub(crate) use cell::{Exception, Ranking, Suits, When, first_choices};
pub use chart::Chart;
pub use copy_dealer::CopyDealer;
#[cfg(feature = "cli")]
pub(crate) use difference::{Difference, Differences};
pub(crate) use heading::Sheet;
pub use heading::{Column, Row};
pub(crate) use layout::Layout;
pub(crate) use plan::{Choice, Needs, Plan, Planned};
pub use strategy::Strategy;
pub(crate) use vote::Vote;
