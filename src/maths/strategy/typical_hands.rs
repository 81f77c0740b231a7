//! How several hands agree on one move.

use std::cmp::Ordering;

use super::Row;
use super::cell::Ranking;
use crate::maths::exact::{Decision, MoveValues};
use crate::model::Hand;
use crate::rule::Action;

/// The summed values of the most typical hands among those added.
#[derive(Clone, Default)]
pub(crate) struct TypicalHands {
    oddness: Option<Oddness>,
    /// Each move that all of them have, weighted by their chances.
    pub values: MoveValues,
    pub chance: f64,
    /// Any figure of the caller's, weighted the same way.
    pub figure: f64,
}

/// Two cards are the most typical hand if any make the total, and no pair if possible.
type Oddness = (bool, usize, bool);

impl TypicalHands {
    pub fn oddness(hand: &Hand) -> Oddness {
        (hand.size() < 2, hand.size(), hand.is_pair())
    }

    /// Adds what `decision` has to say about `row`.
    pub fn add(&mut self, row: Row, decision: &Decision<'_>, figure: f64) {
        let (oddness, chance, values) = (
            Self::oddness(decision.hand),
            decision.chance,
            weighted(row, decision),
        );
        match self
            .oddness
            .map_or(Ordering::Less, |known| oddness.cmp(&known))
        {
            Ordering::Less => {
                *self = Self {
                    oddness: Some(oddness),
                    values,
                    chance,
                    figure: figure * chance,
                }
            }
            Ordering::Greater => {}
            Ordering::Equal => {
                let plus = |&(action, sum): &(Action, f64)| {
                    Some((action, sum + values.iter().find(|new| new.0 == action)?.1))
                };
                self.values = self.values.iter().filter_map(plus).collect();
                self.chance += chance;
                self.figure += figure * chance;
            }
        }
    }

    /// The moves, best first, unless the hands have none in common.
    pub fn ranking(&self) -> Option<Ranking> {
        let mut values = self.values.clone();
        values.sort_by(|a, b| b.1.total_cmp(&a.1));
        (!values.is_empty()).then(|| values.iter().map(|&(action, _)| action).collect())
    }

    /// What these hands lose by making the first move of `ranking` that they can, and not the best.
    pub fn loss(&self, ranking: &[Action]) -> f64 {
        let value = |action: &Action| {
            self.values
                .iter()
                .find(|(other, _)| other == action)
                .map(|&(_, value)| value)
        };
        let best = self
            .values
            .iter()
            .map(|&(_, value)| value)
            .fold(f64::MIN, f64::max);
        ranking
            .iter()
            .find_map(value)
            .map_or(f64::INFINITY, |value| best - value)
    }
}

fn weighted(row: Row, decision: &Decision<'_>) -> MoveValues {
    let mut values = decision.ranking.clone();
    if let (Some(gain), Some(&(_, best))) = (decision.surrender_gain(), values.first()) {
        values.retain(|(action, _)| *action != Action::Surrender);
        values.push((Action::Surrender, best + gain));
    }
    values.retain(|(action, _)| {
        *action != Action::Split || matches!(row, Row::Pair(_)) || !decision.hand.is_pair()
    });
    values
        .iter_mut()
        .for_each(|(_, value)| *value *= decision.chance);
    values
}
