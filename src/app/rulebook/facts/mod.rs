//! What can be said of a rule for certain, read from its table of answers.
//!
//! A fact is stated only if it holds for every hand that it speaks of. Whatever holds for only some
//! of them, or turns on real cards, is left unsaid.

mod dealer;
mod fact;
mod findings;
mod moves;
mod results;
mod setup;

use itertools::Itertools;

pub(crate) use fact::{Fact, SurrenderKind};
pub(crate) use findings::Findings;

/// The one answer that all give. `None` if they differ, or if there are none.
fn agreed<T: PartialEq>(answers: impl IntoIterator<Item = T>) -> Option<T> {
    answers.into_iter().all_equal_value().ok()
}
