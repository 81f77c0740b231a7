//! A limit on the work of a calculation. It counts steps rather than time, so that a rule is exact
//! on every machine or on none.

use std::cell::Cell;

use crate::model::Score;

/// The work allowed when the target is 21 or less, in units of about a nanosecond. An ordinary game
/// takes a fiftieth of it.
const AT_21: f64 = 4e9;
/// How much more is allowed for each point of the target over 21. The hands of the two sides
/// together multiply about this fast.
const GROWTH: f64 = 1.4;

/// A calculation would take too long, or too much memory.
#[derive(Debug)]
pub(crate) struct OverBudget;

/// The work that is left.
pub(super) struct Budget(Cell<f64>);

impl Budget {
    pub fn new(target: u8) -> Self {
        let points_over = target.saturating_sub(Score::BEST);
        Self(Cell::new(AT_21 * GROWTH.powi(points_over.into())))
    }

    pub fn spend(&self, work: usize) -> Result<(), OverBudget> {
        self.0.set(self.0.get() - work as f64);
        if self.0.get() < 0.0 {
            Err(OverBudget)
        } else {
            Ok(())
        }
    }
}
