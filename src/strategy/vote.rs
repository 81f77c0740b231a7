//! How the hands of a row agree on one move.

use super::Cell;
use super::layout::Layout;
use super::{Column, Row};
use crate::analysis::{Decision, MoveValues, Start};
use crate::rule::Action;

impl Layout {
    /// Adds what each hand that meets `start` has to say to `votes`.
    pub(super) fn vote(&self, start: &Start<'_, '_>, votes: &mut [Option<Vote>]) {
        let column = self.column(start.dealer());
        for decision in start.decisions().filter(|decision| decision.chance > 0.0) {
            for row in [Row::by_total(decision.hand)].into_iter().chain(self.pair_row(decision.hand)) {
                let (vote, cell) = (Vote::new(row, column, &decision), &mut votes[self.index(row, column)]);
                *cell = Some(match cell.take() {
                    Some(earlier) => earlier.merge(vote),
                    None => vote,
                });
            }
        }
    }
}

/// The summed values of the hands that speak for a cell.
#[derive(Clone)]
pub(super) struct Vote {
    row: Row,
    column: Column,
    /// Only the most typical hands count: two cards if any make the total, and no pair if possible.
    oddness: (bool, usize, bool),
    values: MoveValues,
}

impl Vote {
    fn new(row: Row, column: Column, decision: &Decision<'_>) -> Self {
        let mut values = decision.ranking.clone();
        if let (Some(gain), Some(&(_, best))) = (decision.surrender_gain, values.first()) {
            values.retain(|(action, _)| *action != Action::Surrender);
            values.push((Action::Surrender, best + gain));
        }
        values.retain(|(action, _)| {
            *action != Action::Split || matches!(row, Row::Pair(_)) || !decision.hand.is_pair()
        });
        values.iter_mut().for_each(|(_, value)| *value *= decision.chance);
        Self {
            row,
            column,
            oddness: (decision.hand.size() < 2, decision.hand.size(), decision.hand.is_pair()),
            values,
        }
    }

    fn merge(mut self, other: Self) -> Self {
        if self.oddness != other.oddness {
            return std::cmp::min_by_key(self, other, |vote| vote.oddness);
        }
        let in_other =
            |action: Action| other.values.iter().find(|(same, _)| *same == action).map(|&(_, value)| value);
        self.values = self
            .values
            .iter()
            .filter_map(|&(action, value)| Some((action, value + in_other(action)?)))
            .collect();
        self
    }

    pub(super) fn into_cell(mut self) -> Option<Cell> {
        self.values.sort_by(|a, b| b.1.total_cmp(&a.1));
        let ranking = self.values.iter().map(|&(action, _)| action).collect();
        (!self.values.is_empty()).then_some(Cell { row: self.row, column: self.column, ranking })
    }
}
