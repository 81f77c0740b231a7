//! Which hand to drill next.
//!
//! People get [`SpacedRepetition`]. A pipe with a seed gets the [`FixedOrder`], because a program
//! that was written against the first release must be asked the same questions by every later one.

mod fixed_order;
mod spaced_repetition;
mod weights;

pub(super) use fixed_order::FixedOrder;
pub(super) use spaced_repetition::SpacedRepetition;

use super::examples::{Example, Examples};
use crate::app::records::{RuleRecord, Situation};

pub(super) trait Schedule {
    /// `None` if there is nothing to ask.
    fn next(&mut self, examples: &mut Examples, record: &RuleRecord) -> Option<Example>;

    /// Is told that `situation` has been answered, with the `record` as it is after that.
    fn follow_up(&mut self, _situation: &Situation, _record: &RuleRecord) {}
}
