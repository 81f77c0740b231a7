//! Finds one subject's indices, in two steps.
//!
//! The cell's typical hands say *which* move gives way to which: for hard 16 against a 10, that is
//! 10,6 and 9,7, which go from hit to stand. All of the hands that have both moves then say *where*.
//! Those of three cards or more stand sooner, and they bring that index down from +1 to 0.

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::curves::{Curve, SubjectCurves};
use super::deck_values::HandSort;
use super::levels::Level;
use super::{Index, Subject};
use crate::maths::strategy::{Cell, Chart};
use crate::rule::Action;

/// The points at which the best move is looked up, across the range of the indices. That is one
/// for each hundredth of a count, in Hi-Lo.
const LOOKS: i32 = 2_000;
/// How far past the limit a change is looked for. A whole count is judged by its middle, so
/// anything less than a half still makes an index within the limit.
const JUST_UNDER_A_HALF: f64 = 0.49;
/// Values that differ by less than this differ only by rounding.
const SAME_VALUE: f64 = 1e-12;

/// One subject's curves, with all that it takes to find and value its indices.
pub(super) struct IndexFinder<'a> {
    pub subject: Subject,
    pub curves: &'a SubjectCurves,
    pub chart: &'a Chart,
    /// The furthest true count that an index can be at, either way.
    pub index_limit: f64,
    /// From the lowest count up.
    pub levels: &'a [Level],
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

/// Where the best move for the typical hands changes.
#[derive(Clone, Copy)]
struct Change {
    among: Among,
    true_count: f64,
    below: Action,
    from: Action,
}

impl Change {
    fn involves(self, action: Action) -> bool {
        self.below == action || self.from == action
    }
}

impl IndexFinder<'_> {
    /// The subject's index, and a second for the hands that can't surrender if the first is about that.
    pub fn indices(&self) -> Vec<Index> {
        let first = self.nearest_change(Among::AllMoves);
        let is_about_surrender = match first {
            Some(change) => change.involves(Action::Surrender),
            None => self.usual_move(Among::AllMoves) == Some(Action::Surrender),
        };
        let mut changes = Vec::from_iter(first);
        if is_about_surrender {
            changes.extend(self.nearest_change(Among::AllButSurrender));
        }
        // A pair's other changes, such as from hit to double, are in the index of its total.
        if self.subject.is_pair() {
            changes.retain(|change| change.involves(Action::Split));
        }
        changes
            .into_iter()
            .filter_map(|change| self.index_for(change))
            .collect()
    }

    /// The change of the best move that is nearest a count of 0, if there is one within the limit.
    fn nearest_change(&self, among: Among) -> Option<Change> {
        let typical = &self.curves.typical;
        let furthest = self.index_limit + JUST_UNDER_A_HALF;
        let lowest = typical.lowest_count().max(-furthest);
        let highest = typical.highest_count().min(furthest);
        if lowest >= highest {
            return None;
        }
        let mut nearest = None;
        let mut distance = f64::INFINITY;
        let mut last_move = None;
        for look in 0..=LOOKS {
            let true_count = lowest + (highest - lowest) * f64::from(look) / f64::from(LOOKS);
            let Some(best) = self.best_move(true_count, among) else {
                continue;
            };
            if let Some(below) = last_move
                && below != best
                && true_count.abs() < distance
            {
                distance = true_count.abs();
                nearest = Some(Change {
                    among,
                    true_count,
                    below,
                    from: best,
                });
            }
            last_move = Some(best);
        }
        nearest
    }

    /// Of moves that are worth the same, as in a hand that loses whatever it does, it is always the
    /// first, so that it doesn't flicker.
    fn best_move(&self, true_count: f64, among: Among) -> Option<Action> {
        let values = self.curves.typical.values(true_count);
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

    /// The index at the lowest count from which the new move is better. If it becomes so more than
    /// once, that is the count which is worth most.
    fn index_for(&self, change: Change) -> Option<Index> {
        let usual = self.usual_move(change.among)?;
        let hands = self.curves.of_hands(|sort| self.applies(change, sort))?;
        let is_better = |level: &Level| {
            level.mean(|true_count| hands.gain(true_count, change.from, change.below)) > SAME_VALUE
        };

        let mut indices = Vec::new();
        for (lower, level) in self.levels.iter().tuple_windows() {
            if self.is_within_limit(level) && is_better(level) && !is_better(lower) {
                let mut index = Index {
                    cell: self.subject.as_cell(),
                    without_surrender: change.among == Among::AllButSurrender,
                    count: level.count,
                    below: change.below,
                    from: change.from,
                    worth: 0.0,
                };
                index.worth = self.worth(&index, usual, &hands);
                indices.push(index);
            }
        }
        indices
            .into_iter()
            .max_by(|one, other| one.worth.total_cmp(&other.worth))
    }

    fn is_within_limit(&self, level: &Level) -> bool {
        level.mean_true_count().floor().abs() <= self.index_limit
    }

    /// What `index` gains over the `usual` move on these `hands`, in units per 100 rounds.
    fn worth(&self, index: &Index, usual: Action, hands: &Curve) -> f64 {
        let mut worth = 0.0;
        for level in self.levels {
            let action = index.action(level.count);
            let gain = level.mean(|true_count| {
                hands.chance(true_count) * hands.gain(true_count, action, usual)
            });
            worth += 100.0 * level.share * level.bet * gain;
        }
        worth
    }

    /// What the chart says, with no count.
    fn usual_move(&self, among: Among) -> Option<Action> {
        if self.subject == Subject::Insurance {
            return Some(Action::Decline);
        }
        let mut ranking = self.cell()?.ranking.iter().copied();
        ranking.find(|&action| among.has(action))
    }

    /// Whether the hands of this `sort` will be played by the index for `change`.
    fn applies(&self, change: Change, sort: HandSort) -> bool {
        let has_both_moves =
            sort.actions.contains(change.below) && sort.actions.contains(change.from);
        let has_exception = self
            .cell()
            .is_some_and(|cell| cell.has_exception_for(sort.cards));
        if !has_both_moves || has_exception {
            return false;
        }
        if change.among == Among::AllButSurrender && sort.actions.contains(Action::Surrender) {
            // A hand that may surrender still comes to this choice, at a count where it wouldn't.
            let best = self.best_move(change.true_count, Among::AllMoves);
            return best != Some(Action::Surrender);
        }
        true
    }

    fn cell(&self) -> Option<&Cell> {
        let (row, column) = self.subject.as_cell()?;
        self.chart.cell(row, column)
    }
}
