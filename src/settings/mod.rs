//! Games made without Rust: rule files, `--set` and table shorthand.
//!
//! A new setting is a field of [`values`], a row of [`setting`], and its use in [`house_rule`]. If
//! others can leave it with nothing to do, `idle` says what it needs.

mod apply;
mod base_game;
mod by_key;
mod casino_tables;
mod catalogue;
#[cfg(feature = "cli")]
mod changes;
mod conflict;
mod entry;
mod error;
mod house_rule;
#[cfg(feature = "cli")]
mod idle;
mod key;
mod notation;
mod replay;
mod setting;
mod shorthand;
mod side_bets;
#[cfg(feature = "cli")]
mod template;
pub(crate) mod typed;
mod values;
mod words;

pub use casino_tables::{AtlanticCity, DoubleExposure, European, Vegas};
#[cfg(feature = "cli")]
pub(crate) use catalogue::Catalogue;
#[cfg(feature = "cli")]
pub(crate) use entry::Entry;
pub use error::SettingError;
pub use house_rule::HouseRule;
pub use replay::{Replay, ReplayError, replay};
#[cfg(feature = "cli")]
pub(crate) use side_bets::{SIDE_BETS, side_bet_named};
pub use typed::{CardsError, parse_cards};
