//! What the moves of one choice are worth.

use arrayvec::ArrayVec;
use strum::EnumCount;

use crate::rule::Action;

/// Moves, each with its value.
#[derive(Clone, Debug, Default)]
pub(crate) struct MoveValues(ArrayVec<(Action, f64), { Action::COUNT }>);

impl MoveValues {
    pub fn iter(&self) -> impl Iterator<Item = (Action, f64)> {
        self.0.iter().copied()
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.iter().map(|(action, _)| action)
    }

    pub fn of(&self, wanted: Action) -> Option<f64> {
        let known = self.iter().find(|&(action, _)| action == wanted);
        known.map(|(_, value)| value)
    }

    /// The value of the best move, unless there is none.
    pub fn best_value(&self) -> Option<f64> {
        self.iter().map(|(_, value)| value).reduce(f64::max)
    }

    /// Best first. Moves of equal value keep their order.
    #[must_use]
    pub fn ranked(mut self) -> Self {
        self.0.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        self
    }

    #[must_use]
    pub fn without(mut self, unwanted: Action) -> Self {
        self.0.retain(|(action, _)| *action != unwanted);
        self
    }

    /// These moves, and last of all `action`.
    #[must_use]
    pub fn with(self, action: Action, value: f64) -> Self {
        let mut values = self.without(action);
        values.0.push((action, value));
        values
    }

    /// The same moves, with `change` made to each value.
    #[must_use]
    pub fn map(&self, change: impl Fn(f64) -> f64) -> Self {
        self.iter()
            .map(|(action, value)| (action, change(value)))
            .collect()
    }

    /// The moves that both have, each with the sum of its values.
    #[must_use]
    pub fn plus(&self, other: &Self) -> Self {
        let sum = |(action, value): (Action, f64)| Some((action, value + other.of(action)?));
        self.iter().filter_map(sum).collect()
    }
}

impl FromIterator<(Action, f64)> for MoveValues {
    fn from_iter<I: IntoIterator<Item = (Action, f64)>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

/// The two answers to an offer of early surrender, valued before the peek.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EarlySurrender {
    pub declined: f64,
    pub taken: f64,
}

impl EarlySurrender {
    /// What taking it gains over playing on.
    pub fn gain(self) -> f64 {
        self.taken - self.declined
    }
}
