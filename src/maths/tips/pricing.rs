//! The exact return of a player who knows only some of the tips.

use std::sync::atomic::{AtomicUsize, Ordering};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Tips;
use crate::maths::exact::{OverBudget, Solved, Solver, Start, StrategyValues, Unseen, solve};
use crate::maths::rule_table::RuleTable;
use crate::maths::strategy::{Chart, Column, table_for};
use crate::maths::{OddsError, Progress, threads};
use crate::rule::{Referee, Rule};

/// The tips that a player knows, as their places in the list, in rising order.
pub(super) type Known = Vec<usize>;

/// Plays a game by some of its tips.
pub(crate) struct Pricing {
    pub(super) tips: Tips,
    table: RuleTable,
    unseen: Unseen,
}

impl Pricing {
    /// The `tips` must be those of the `chart`, and that must be for this `rule` and these `unseen` cards.
    pub fn new(
        tips: Tips,
        chart: &Chart,
        rule: &dyn Rule,
        unseen: Unseen,
    ) -> Result<Self, OddsError> {
        Ok(Self {
            tips,
            table: table_for(chart, &Referee::new(rule)?)?,
            unseen,
        })
    }

    pub(super) fn all_known(&self) -> Known {
        (0..self.tips.list.len()).collect()
    }

    /// The return of playing by each of these `tip_sets`. The dealer's columns are worked out side by side.
    pub(super) fn returns(
        &self,
        tip_sets: &[Known],
        progress: Progress<'_>,
    ) -> Result<Solved<Vec<f64>>, OddsError> {
        let columns = self.columns_dealt()?;
        let done = AtomicUsize::new(0);
        let parts = threads::map(&columns, |&column| {
            let part = solve(&self.table, &self.unseen, |solver| {
                self.returns_against(column, tip_sets, solver)
            });
            progress((done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / columns.len() as f64);
            part
        });

        let mut whole = Solved {
            value: vec![0.0; tip_sets.len()],
            caveat: None,
        };
        for part in parts {
            let part = part?;
            whole.caveat = whole.caveat.or(part.caveat);
            for (sum, value) in whole.value.iter_mut().zip(part.value) {
                *sum += value;
            }
        }
        Ok(whole)
    }

    /// The chart's columns, and any that leave the player no choice.
    fn columns_dealt(&self) -> Result<Vec<Column>, OddsError> {
        let solved = solve(&self.table, &self.unseen, |solver| {
            let starts = solver.starts()?;
            let columns = starts.iter().map(|start| self.column_of(start));
            Ok(columns.unique().collect())
        })?;
        Ok(solved.value)
    }

    /// What the rounds that start in one `column` add to the return of each set.
    fn returns_against(
        &self,
        column: Column,
        tip_sets: &[Known],
        solver: &Solver<'_>,
    ) -> Result<Vec<f64>, OverBudget> {
        let mut returns = vec![0.0; tip_sets.len()];
        let starts = solver.starts()?;
        for start in starts
            .iter()
            .filter(|start| self.column_of(start) == column)
        {
            let mut values = StrategyValues::new(start);
            // Most of the sets differ only in tips that are for other columns.
            let mut return_by_set: FxHashMap<Known, f64> = FxHashMap::default();
            for (sum, known) in returns.iter_mut().zip(tip_sets) {
                let known = self.tips_that_matter(known, column);
                if !return_by_set.contains_key(&known) {
                    let tips = self.tips.only(&known);
                    return_by_set.insert(known.clone(), values.of(&|choice| tips.pick(choice))?);
                }
                *sum += return_by_set[&known];
            }
        }
        Ok(returns)
    }

    /// Those of the `known` tips that can come up in the rounds that start in this `column`.
    fn tips_that_matter(&self, known: &Known, column: Column) -> Known {
        // A column of totals changes if the dealer draws between the player's moves.
        if self.table.has_replies() && !self.tips.layout.goes_by_first_card {
            return known.clone();
        }
        let is_for_the_column = |place: &usize| self.tips.list[*place].against.contains(&column);
        known.iter().copied().filter(is_for_the_column).collect()
    }

    fn column_of(&self, start: &Start<'_>) -> Column {
        self.tips.layout.column(start.dealer())
    }
}
