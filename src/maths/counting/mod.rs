//! Card counting for any rule. Only the tags of the named systems are typed in.
//!
//! A [`system`] gives each rank a tag, and a [`count`] adds those up. The [`effects`] of removal say
//! what the tags should be. For the [`indices`], the game is solved on the [`average_deck`] of
//! several counts; each cell's values make [`curves`], and the [`index_finder`] sees where they cross.
//! `docs/counting.md` explains the terms.

mod average_deck;
mod best_tags;
mod count;
mod curves;
mod deck_values;
mod effects;
mod index;
mod index_finder;
mod indices;
mod levels;
mod scale;
mod system;

pub use count::Count;
pub use effects::Effects;
pub use index::Index;
pub use indices::Indices;
pub(crate) use scale::Scale;
pub use system::{System, SystemError};
