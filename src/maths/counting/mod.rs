//! Card counting for any rule. Only the tags of the named systems are typed in.
//!
//! A [`system`] gives each rank a tag, a [`count`] adds those up, and a [`method`] says whether the
//! sum is divided. The [`effects`] of removal say what the tags should be, and the `ratings`
//! compare systems by them.
//!
//! For the [`indices`], a [`study`] solves the game on the [`average_deck`] of several counts. Each
//! cell's [`deck_values`] make [`curves`], and the [`index_finder`] sees at which of the counter's
//! [`levels`] they cross. The [`index_writer`] then makes an [`indexed_chart`] to play by.
//! `docs/counting.md` explains the terms.

mod average_deck;
mod best_tags;
mod count;
mod curves;
mod deck_values;
mod effects;
mod index;
mod index_finder;
mod index_writer;
mod indexed_chart;
mod indices;
mod levels;
mod method;
mod rank_effects;
#[cfg(feature = "cli")]
mod ratings;
mod removals;
mod scale;
mod study;
mod subject;
mod system;

pub use count::Count;
pub use effects::Effects;
#[cfg(feature = "cli")]
pub(crate) use effects::check_countable;
pub use index::Index;
pub(crate) use indexed_chart::{IndexedCell, IndexedChart, MovesFrom};
pub use indices::Indices;
pub(crate) use method::{CountFormula, CountKind, CountMethod};
#[cfg(feature = "cli")]
pub(crate) use ratings::Ratings;
#[cfg(feature = "cli")]
pub(crate) use scale::CARDS_IN_A_DECK;
use scale::Scale;
pub(crate) use study::CountStudy;
pub(crate) use subject::Subject;
pub use system::{System, SystemError};
