//! Finds the indices on a curve: where the best move changes, and what knowing that is worth.

use strum::IntoEnumIterator;

use super::Index;
use super::average_deck::Subject;
use super::curves::Curve;
use super::stakes::StakeAtCount;
use crate::maths::strategy::{Chart, Row};
use crate::rule::{Action, Actions};

/// The points at which the best move is looked up, across the range of the indices. That is one
/// for each hundredth of a count, in Hi-Lo.
const LOOKS: i32 = 2_000;
/// How far past the limit a change is looked for. An index is rounded to the nearest count, so
/// anything less than a half still rounds to within the limit.
const JUST_UNDER_A_HALF: f64 = 0.49;
/// Values that differ by less than this differ only by rounding.
const SAME_VALUE: f64 = 1e-12;

/// One subject's curve, with all that it takes to find and value its indices.
pub(super) struct IndexFinder<'a> {
    pub subject: Subject,
    pub curve: &'a Curve,
    pub chart: &'a Chart,
    /// The furthest index, either way.
    pub index_limit: f64,
    pub stakes: &'a [StakeAtCount],
}

/// The moves that an index chooses among. A hand that can't surrender needs an index of its own.
#[derive(Clone, Copy, PartialEq)]
enum Among {
    AllMoves,
    AllButSurrender,
}

impl Among {
    fn has(self, action: Action) -> bool {
        self == Self::AllMoves || action != Action::Surrender
    }
}

impl IndexFinder<'_> {
    /// The subject's index, and a second for the hands that can't surrender if the first is about that.
    pub fn indices(&self) -> Vec<Index> {
        let first = self.nearest_change(Among::AllMoves);
        let is_about_surrender = match first {
            Some(index) => index.involves(Action::Surrender),
            None => self.usual_move(Among::AllMoves) == Some(Action::Surrender),
        };
        let mut indices = Vec::from_iter(first);
        if is_about_surrender {
            indices.extend(self.nearest_change(Among::AllButSurrender));
        }
        // A pair that is never split goes by its total.
        if matches!(self.subject, Some((Row::Pair(_), _))) {
            indices.retain(|index| index.involves(Action::Split));
        }
        indices
            .into_iter()
            .filter_map(|index| self.with_worth(index))
            .collect()
    }

    /// The change of the best move that is nearest a count of 0, if there is one within the limit.
    fn nearest_change(&self, among: Among) -> Option<Index> {
        let lowest = self
            .curve
            .lowest_count()
            .max(-self.index_limit - JUST_UNDER_A_HALF);
        let highest = self
            .curve
            .highest_count()
            .min(self.index_limit + JUST_UNDER_A_HALF);
        if lowest >= highest {
            return None;
        }
        let mut nearest = None;
        let mut distance = f64::INFINITY;
        let mut last_move = None;
        for look in 0..=LOOKS {
            let count = lowest + (highest - lowest) * f64::from(look) / f64::from(LOOKS);
            let Some(best) = self.best_move(count, among) else {
                continue;
            };
            if let Some(below) = last_move.replace(best)
                && below != best
                && count.abs() < distance
            {
                distance = count.abs();
                nearest = Some(Index {
                    cell: self.subject,
                    without_surrender: among == Among::AllButSurrender,
                    count: count.round() as i32,
                    below,
                    from: best,
                    worth: 0.0,
                });
            }
        }
        nearest
    }

    /// Of moves that are worth the same, as in a hand that loses whatever it does, it is always the
    /// first, so that it doesn't flicker.
    fn best_move(&self, count: f64, among: Among) -> Option<Action> {
        let values = self.curve.values(count);
        let mut best = None;
        let mut best_value = f64::NEG_INFINITY;
        for action in Action::iter().filter(|&action| among.has(action)) {
            if let Some(value) = values.of(action)
                && value > best_value + SAME_VALUE
            {
                best = Some(action);
                best_value = value;
            }
        }
        best
    }

    /// What the chart says, with no count.
    fn usual_move(&self, among: Among) -> Option<Action> {
        let Some((row, column)) = self.subject else {
            // The one subject that is no cell is insurance.
            return Some(Action::Decline);
        };
        let mut ranking = self.chart.cell(row, column)?.ranking.iter().copied();
        ranking.find(|&action| among.has(action))
    }

    /// `index` with its gain over the usual move, summed over the counts.
    fn with_worth(&self, index: Index) -> Option<Index> {
        let among = if index.without_surrender {
            Among::AllButSurrender
        } else {
            Among::AllMoves
        };
        let usual = self.usual_move(among)?;
        let mut worth = 0.0;
        for stake in self.stakes {
            let values = self.curve.values(stake.middle());
            if let (Some(by_index), Some(by_chart)) =
                (values.of(index.action(stake.count)), values.of(usual))
            {
                let chance = self
                    .curve
                    .chance(stake.middle(), |actions| self.applies(index, actions));
                worth += (by_index - by_chart) * chance * stake.units;
            }
        }
        Some(Index { worth, ..index })
    }

    /// Whether a hand with these `actions` is played by `index`.
    fn applies(&self, index: Index, actions: Actions) -> bool {
        let has_both_moves = actions.contains(index.below) && actions.contains(index.from);
        if !has_both_moves {
            return false;
        }
        if index.without_surrender && actions.contains(Action::Surrender) {
            let at_index = self.curve.values(index.count.into());
            let would_surrender = at_index.of(Action::Surrender) == at_index.best_value();
            return !would_surrender;
        }
        true
    }
}
