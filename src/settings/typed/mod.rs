//! Reading what people type, and keeping their text harmless.

#[cfg(feature = "cli")]
pub(crate) mod answer;
#[cfg(feature = "cli")]
pub(crate) mod bet;
mod cards;
#[cfg(feature = "cli")]
pub(crate) mod hand;
#[cfg(feature = "cli")]
mod keyboard;
mod number;
mod text;

pub use cards::{CardsError, parse_cards};
#[cfg(feature = "cli")]
pub(crate) use cards::{has_bare_rank, parse_cards_in};
#[cfg(feature = "cli")]
pub(crate) use keyboard::is_hangul;
pub(crate) use number::parse_whole;
#[cfg(feature = "cli")]
pub(crate) use text::MAX_NAME;
pub(crate) use text::{fold, is_control, items, nearest, parse_name, printable, quoted};
