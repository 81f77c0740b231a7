//! One index: where a cell's best move changes, and what knowing that is worth.

use std::fmt;

use itertools::Itertools;

use super::curves::{Curve, Subject};
use crate::maths::strategy::{Column, Row};
use crate::rule::{Action, Actions};

/// The points at which the best move is looked up, across the range of the indices.
const LOOKS: i32 = 2_000;

/// A play that changes with the true count. It displays as `hard 16 v 10`, `pair 10 v 5` or `insurance`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Index {
    /// The chart's cell, or `None` for insurance.
    pub cell: Option<(Row, Column)>,
    /// Whether it is for the hands of that cell that don't surrender.
    pub without_surrender: bool,
    /// The lowest true count, rounded down, at which to play [`from`](Self::from).
    pub count: i32,
    /// The move at lower counts.
    pub below: Action,
    /// The move from that count up.
    pub from: Action,
    /// About the units that it adds in 100 rounds, on the ramp `1:2,2:4,3:8,4:12` scaled to the tags.
    pub worth: f64,
}

impl Index {
    /// The move at a true count that has been rounded down.
    pub fn action(&self, true_count: i32) -> Action {
        if true_count >= self.count {
            self.from
        } else {
            self.below
        }
    }

    /// The change of the best move on `curve` that is nearest 0, if there is one within `reach`.
    pub(super) fn find(
        cell: Subject,
        curve: &Curve,
        without_surrender: bool,
        reach: f64,
    ) -> Option<Self> {
        let best = |count| {
            let values = curve
                .values(count)
                .into_iter()
                .filter(|&(action, _)| !(without_surrender && action == Action::Surrender));
            // Equal values, as in a hand that loses whatever it does, must not flicker.
            values
                .sorted_by_key(|&(action, _)| action as u8)
                .reduce(|best, next| if next.1 > best.1 + 1e-12 { next } else { best })
        };
        let (low, high) = (
            curve.span().0.max(-reach - 0.49),
            curve.span().1.min(reach + 0.49),
        );
        let counts = (0..=LOOKS)
            .map(|look| low + (high - low) * f64::from(look) / f64::from(LOOKS))
            .filter(|_| low < high);
        let plays = counts.filter_map(|count| Some((count, best(count)?.0)));
        let changes = plays
            .tuple_windows()
            .filter(|((_, below), (_, from))| below != from);
        let ((_, below), (count, from)) =
            changes.min_by(|a, b| a.1.0.abs().total_cmp(&b.1.0.abs()))?;
        Some(Self {
            cell,
            without_surrender,
            count: count.round() as i32,
            below,
            from,
            worth: 0.0,
        })
    }

    /// This index with its worth over the chart's `usual` move. `stakes` has the units bet at each
    /// true count in 100 rounds.
    pub(super) fn valued(self, curve: &Curve, usual: Action, stakes: &[(i32, f64)]) -> Self {
        let applies = |actions: Actions| {
            [self.below, self.from]
                .iter()
                .all(|&action| actions.contains(action))
                && !(self.without_surrender
                    && actions.contains(Action::Surrender)
                    && self.surrenders_first(curve))
        };
        let gain = |&(count, stake): &(i32, f64)| {
            let middle = f64::from(count) + 0.5;
            let value = |action| {
                curve
                    .values(middle)
                    .iter()
                    .find(|known| known.0 == action)
                    .map(|known| known.1)
            };
            Some(
                (value(self.action(count))? - value(usual)?) * curve.often(middle, applies) * stake,
            )
        };
        Self {
            worth: stakes.iter().filter_map(gain).sum(),
            ..self
        }
    }

    pub(super) fn involves(&self, action: Action) -> bool {
        self.below == action || self.from == action
    }

    fn surrenders_first(&self, curve: &Curve) -> bool {
        curve
            .values(self.count.into())
            .iter()
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .is_some_and(|best| best.0 == Action::Surrender)
    }
}

impl fmt::Display for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((row, column)) = self.cell else {
            return f.write_str("insurance");
        };
        let shape = match row {
            Row::Hard(_) => "hard",
            Row::Soft(_) => "soft",
            Row::Pair(_) => "pair",
        };
        write!(
            f,
            "{shape} {row} v {column}{}",
            if self.without_surrender {
                " without surrender"
            } else {
                ""
            }
        )
    }
}
