//! One row of a chart has many hands, and these are the ones that speak for it.

use super::Row;
use super::cell::Ranking;
use crate::maths::exact::{Decision, MoveValues};
use crate::model::Hand;
use crate::rule::Action;

/// How far a hand is from the usual one for its total. The least odd has two cards, if any two
/// make the total, and is no pair, if possible. The fields are compared in their order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Oddness {
    is_one_card: bool,
    size: usize,
    is_pair: bool,
}

impl Oddness {
    pub fn of(hand: &Hand) -> Self {
        Self {
            is_one_card: hand.size() < 2,
            size: hand.size(),
            is_pair: hand.is_pair(),
        }
    }
}

/// Sums over the least odd of the hands that have been added, each weighted by its chance.
#[derive(Clone, Default)]
pub(crate) struct TypicalHands {
    /// `None` until there is a hand.
    oddness: Option<Oddness>,
    chance: f64,
    /// Of each move that all of them have.
    values: MoveValues,
    /// Of the true count that each leaves, for a caller who gives one.
    counts: f64,
}

impl TypicalHands {
    /// Just the hand of `decision`, as one of `row`.
    pub fn one(row: Row, decision: &Decision<'_>) -> Self {
        Self {
            oddness: Some(Oddness::of(decision.hand)),
            ..Self::any(decision.chance, &Self::values_in(row, decision))
        }
    }

    /// The moves that `row` has for the hand of `decision`, with their values.
    pub fn values_in(row: Row, decision: &Decision<'_>) -> MoveValues {
        let mut values = decision.ranking.clone();
        // An early surrender comes before the moves, so it is ranked by what it gains over the best of them.
        if let (Some(answers), Some(best)) = (decision.early_surrender, values.best_value()) {
            values = values.with(Action::Surrender, best + answers.gain());
        }
        // A pair has a row of its own for splitting.
        if decision.hand.is_pair() && !matches!(row, Row::Pair(_)) {
            values = values.without(Action::Split);
        }
        values
    }

    /// One hand with this `chance` and these `values`, where no hand is odder than another.
    pub fn any(chance: f64, values: &MoveValues) -> Self {
        Self {
            oddness: Some(Oddness::default()),
            chance,
            values: values.map(|value| value * chance),
            counts: 0.0,
        }
    }

    /// The same hands, which leave this true count.
    #[must_use]
    pub fn at_count(self, true_count: f64) -> Self {
        Self {
            counts: true_count * self.chance,
            ..self
        }
    }

    /// Less odd hands take the place of all so far, and odder ones are left out.
    pub fn add(&mut self, more: &Self) {
        if self.oddness.is_none() || more.oddness < self.oddness {
            *self = more.clone();
        } else if more.oddness == self.oddness {
            self.chance += more.chance;
            self.values = self.values.plus(&more.values);
            self.counts += more.counts;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.chance == 0.0
    }

    pub fn chance(&self) -> f64 {
        self.chance
    }

    pub fn mean_values(&self) -> MoveValues {
        self.values.map(|sum| sum / self.chance)
    }

    pub fn mean_count(&self) -> f64 {
        self.counts / self.chance
    }

    /// The moves, best first, unless the hands have none in common.
    pub fn ranking(&self) -> Option<Ranking> {
        let ranking: Ranking = self.values.clone().ranked().actions().collect();
        (!ranking.is_empty()).then_some(ranking)
    }

    /// What the game's return loses if these hands make the first move of `ranking` that they can,
    /// and not their best.
    pub fn loss(&self, ranking: &[Action]) -> f64 {
        let made = ranking.iter().find_map(|&action| self.values.of(action));
        match (self.values.best_value(), made) {
            (Some(best), Some(made)) => best - made,
            _ => f64::INFINITY,
        }
    }
}
