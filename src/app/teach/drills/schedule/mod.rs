//! Which hand to ask a pipe about next. A seed's order is promised, so neither of these may change.
//!
//! A pipe with a seed and no `--only` gets the first release's [`FixedOrder`], and any other gets
//! [`SpacedRepetition`].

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
