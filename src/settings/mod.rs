//! Games made without Rust: rule files, `--set` and table shorthand.
//!
//! A new setting is a field of [`values`], a row of [`setting`], and its use in [`house_rule`]. If
//! others can leave it with nothing to do, `idle` says what it needs.

mod catalogue;
mod conflict;
mod entry;
mod error;
mod house_rule;
#[cfg(feature = "cli")]
mod idle;
mod key;
#[cfg(feature = "cli")]
mod reach;
mod replay;
mod setting;
mod shorthand;
#[cfg(feature = "cli")]
mod template;
pub(crate) mod typed;
mod value;
mod values;

#[cfg(feature = "cli")]
pub(crate) use catalogue::Catalogue;
pub use catalogue::{AtlanticCity, DoubleExposure, European, Vegas};
#[cfg(feature = "cli")]
pub(crate) use entry::Entry;
pub use error::SettingError;
pub use house_rule::HouseRule;
pub use replay::{Replay, ReplayError, replay};
pub use typed::{CardsError, parse_cards};
#[cfg(feature = "cli")]
pub(crate) use value::{SIDE_BETS, side_bet_named};
