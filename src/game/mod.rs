//! Who acts next. This layer asks the rule, moves the cards and reports what happened.
//!
//! Read [`game`], [`table`] and [`round`], in that order.

mod error;
mod event;
#[allow(clippy::module_inception, reason = "the file is named for its type")]
mod game;
mod round;
mod side_stake;
mod table;
mod turn;
mod words;

pub use error::GameError;
pub use event::{Event, Observer, Place};
pub use game::Game;
#[cfg(feature = "cli")]
pub(crate) use game::{check_bet, check_seats};
pub use round::Round;
pub use turn::Turn;
