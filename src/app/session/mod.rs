//! A visit to the table, from the first bet to the summary, for any front end.
//!
//! A [`Visit`] has one [`sitting`] for each game. While a round has the game, the [`room`] has all else.

mod betting;
mod exhibits;
pub(crate) mod frontend;
mod room;
pub(crate) mod scene;
mod side_bets;
mod sitting;
mod visit;

pub(crate) use visit::{TableOptions, Visit};
