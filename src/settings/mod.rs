//! Games made without Rust: rule files, `--set` and table shorthand.
//!
//! Read [`setting`] for what can be changed, and [`house_rule`] for what each change does to a round.
//! Then follow `decks = 6` from a file to a rule:
//!
//! 1. It is read as an [`entry`]: a [`key`], a value that is still text, and where it was written.
//! 2. The [`catalogue`] finds the rule to start from, which is a [`base_game`] with its [`values`].
//! 3. [`apply`] has each entry's setting read its text, in that setting's [`notation`], into the values.
//! 4. [`conflict`] refuses settings that don't go together, and `idle` warns of any that do nothing.
//!
//! [`by_key`] gets and sets one value. [`casino_tables`] has the four built-in games that are only settings, and
//! [`side_bets`] lists the built-in bets. `template` and `changes` go the other way, from a rule to text. [`typed`] reads cards, numbers and names
//! for the whole program, and [`mod@replay`] plays a round that is written out. The sentences are in [`words`].
//!
//! To add a setting:
//!
//! 1. Give it a variant of `Setting` and a field of `Values`. The compiler then asks how it is read and
//!    written, and for its words.
//! 2. Use the field in [`house_rule`].
//! 3. Only the classic game takes it, unless `Setting::scope` or [`base_game`] says otherwise. If other
//!    settings can leave it with nothing to do, say what it needs in `idle/need.rs`.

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
pub(crate) use changes::change_in_words;
#[cfg(feature = "cli")]
pub(crate) use entry::Entry;
pub use error::SettingError;
pub use house_rule::HouseRule;
pub use replay::{Replay, ReplayError, replay};
#[cfg(feature = "cli")]
pub(crate) use side_bets::{SIDE_BETS, side_bet_named};
pub use typed::{CardsError, parse_cards};
#[cfg(feature = "cli")]
pub(crate) use words::side_bet_title;
