//! Reading the cards, numbers and names that people type, and keeping their text harmless.

mod cards;
mod number;
mod text;

pub use cards::{CardsError, parse_cards};
#[cfg(feature = "cli")]
pub(crate) use cards::{has_bare_rank, parse_cards_in};
pub(crate) use number::parse_whole;
#[cfg(feature = "cli")]
pub(crate) use text::MAX_NAME;
pub(crate) use text::{fold, is_control, items, nearest, parse_name, printable, quoted};
