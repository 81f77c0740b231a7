//! Who acts next. This layer asks the rule, moves the cards and reports what happened.

mod admission;
mod error;
mod event;
mod game;
mod round;
mod turn;

pub use error::GameError;
pub use event::{Event, Observer, Place};
pub use game::Game;
pub use round::Round;
pub use turn::Turn;
