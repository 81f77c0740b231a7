//! Ways to play a hand.

mod best;
mod cell;
mod chart;
mod copy_dealer;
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
pub(crate) use cell::{Exception, Suits, When};
pub use chart::Chart;
pub use copy_dealer::CopyDealer;
pub(crate) use heading::Sheet;
pub use heading::{Column, Row};
pub(crate) use layout::Layout;
pub(crate) use plan::{Choice, Needs, Plan, Planned};
pub use strategy::Strategy;
pub(crate) use vote::Vote;
