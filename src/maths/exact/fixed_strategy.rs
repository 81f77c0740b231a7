//! A fixed strategy: the return of a chart, or of any play that goes by a hand's key alone.
//!
//! The graph is laid out as for best play, but with just the strategy's own move at each decision.
//! The best of one move is that move, so the rest of the calculation is the same, resplits and all.

use super::dealer::DealerSums;
use super::player::{Chooser, Graph};
use super::{OverBudget, Solution, Solver, Start};
use crate::maths::{Choice, Progress};
use crate::rule::Action;

impl Solver<'_> {
    /// The return of a whole game that is played as [`StrategyValues::of`] describes.
    pub fn return_of(
        &self,
        pick: &dyn Fn(&Choice<'_>) -> Action,
        progress: Progress<'_>,
    ) -> Result<f64, OverBudget> {
        let mut total = 0.0;
        let starts = self.starts()?;
        for (done, start) in starts.iter().enumerate() {
            total += StrategyValues::new(start).of(pick)?;
            progress((done + 1) as f64 / starts.len() as f64);
        }
        Ok(total)
    }
}

/// Values strategies against one dealer's start. They share what is worked out about the dealer.
pub(crate) struct StrategyValues<'s> {
    start: &'s Start<'s>,
    sums: DealerSums<'s>,
}

impl<'s> StrategyValues<'s> {
    pub fn new(start: &'s Start<'s>) -> Self {
        Self {
            start,
            sums: DealerSums::new(start),
        }
    }

    /// What these rounds add to the return of a player who declines insurance and otherwise makes
    /// the legal move that `pick` gives. The table must keep apart all that `pick` does.
    pub fn of(&mut self, pick: &dyn Fn(&Choice<'_>) -> Action) -> Result<f64, OverBudget> {
        let solution = Solution::of_deals(
            Graph::new(self.start),
            Chooser::Fixed(pick),
            self.start,
            &mut self.sums,
        )?;
        Ok(solution.value())
    }
}
