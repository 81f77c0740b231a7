//! Ways to play a hand: [`best`] play, the [`chart`], and [copying the dealer](copy_dealer). All three
//! are [`fixed`], and so can be simulated quickly and valued exactly.

mod best;
#[cfg(feature = "cli")]
mod card_limits;
mod cell;
mod cell_hands;
mod chart;
mod chart_builder;
mod copy_dealer;
#[cfg(feature = "cli")]
mod difference;
mod fixed;
mod heading;
mod layout;
#[allow(clippy::module_inception, reason = "the file is named for its trait")]
mod strategy;
mod typical_hands;

pub use best::BestPlay;
#[cfg(feature = "cli")]
pub(crate) use card_limits::CardLimits;
pub use cell::Cell;
pub(crate) use cell::may_be_barred;
#[cfg(feature = "cli")]
pub(crate) use cell::{Exception, Ranking, Suits, When, first_choices};
pub use chart::Chart;
pub use copy_dealer::CopyDealer;
#[cfg(feature = "cli")]
pub(crate) use difference::{Difference, Differences};
#[cfg(feature = "cli")]
pub(crate) use fixed::table_for;
pub(crate) use fixed::{AsFixed, CountRange, FixedStrategy, Needs};
pub(crate) use heading::Sheet;
pub use heading::{Column, Row};
pub(crate) use layout::Layout;
pub use strategy::Strategy;
#[cfg(feature = "cli")]
pub(crate) use typical_hands::Oddness;
pub(crate) use typical_hands::TypicalHands;
