//! What can be said of a rule for certain, read from its table of answers.
//!
//! A fact is stated only if it holds for every hand that it speaks of. Whatever holds for only some
//! of them, or turns on real cards, is left unsaid.
//!
//! The [`Findings`] list each [`Fact`], from the game's [`setup`], its [`dealer`], its [`moves`] and its [`results`].
//!
//! The table asks the rule about one sample of each kind of hand. Where the rule looks at the *real cards*, such
//! as their order, the sample's answer is only a *guess* for the others of its kind. A *showdown* is a class of
//! finished hands that the rule judges alike.

mod dealer;
mod fact;
mod findings;
mod moves;
mod results;
mod setup;

use itertools::Itertools;

pub(crate) use fact::{Fact, SurrenderKind};
pub(crate) use findings::Findings;
pub(crate) use results::Blackjacks;

/// The one answer that all give. `None` if they differ, or if there are none.
fn agreed<T: PartialEq>(answers: impl IntoIterator<Item = T>) -> Option<T> {
    answers.into_iter().all_equal_value().ok()
}
