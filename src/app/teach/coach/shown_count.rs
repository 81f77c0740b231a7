//! The count, as the table shows it.

use crate::app::text::rounded;
use crate::maths::counting::{Count, CountMethod};
use crate::model::DeckPlan;

/// The cards that have been seen, in the figures of one way of counting.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ShownCount {
    pub method: CountMethod,
    /// From the method's own start.
    pub running: f64,
    pub true_count: f64,
    pub pivot: f64,
}

impl ShownCount {
    pub(super) fn new(count: &Count, method: CountMethod, deck: DeckPlan) -> Self {
        Self {
            method,
            running: rounded(method.start(deck) + count.running_in(&method.system), 2),
            true_count: count.true_count_in(&method.system),
            pivot: method.system.pivot(deck),
        }
    }
}
