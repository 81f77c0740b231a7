//! What our own strategies have in common: their moves can be written down before a card is dealt.

use std::ops::RangeInclusive;

use crate::game::Turn;
use crate::maths::counting::System;
use crate::maths::tables::{FreeShare, Kinds};
use crate::model::Hand;
use crate::rule::{Action, Actions, Offer};

/// The part of a [`Turn`] that a [`FixedStrategy`] may go by.
#[derive(Clone, Copy)]
pub(crate) struct Choice<'a> {
    pub hand: &'a Hand,
    pub dealer: &'a Hand,
    pub actions: Actions,
    pub offer: Option<Offer>,
    pub free: FreeShare,
}

impl<'a> Choice<'a> {
    pub fn of(turn: &Turn<'a>) -> Self {
        let free = turn
            .player
            .wagers()
            .get(turn.place.hand)
            .map(|wager| wager.free_stake())
            .unwrap_or_default();
        let Turn {
            hand,
            dealer,
            actions,
            offer,
            stake,
            ..
        } = *turn;
        Self {
            hand,
            dealer,
            actions,
            offer,
            free: FreeShare::of(free, stake),
        }
    }

    /// The first legal move of `ranking`. With none, it draws only while ordinary cards can't bust it.
    pub fn first_legal(&self, ranking: &[Action]) -> Action {
        let score = self.hand.score();
        let cautious = (score.total() + 10 <= score.target()).then_some(Action::Hit);
        let mut moves = ranking.iter().copied().chain(cautious);
        moves
            .find(|&action| self.actions.contains(action))
            .unwrap_or_else(|| self.actions.most_passive())
    }
}

/// A strategy that always makes the same move of the same choice at the same count.
pub(crate) trait FixedStrategy: Sync {
    fn pick(&self, choice: &Choice<'_>, true_count: i32) -> Action;

    fn needs(&self) -> Needs;
}

/// What a plan tells apart, and so what the simulator must keep apart for it.
#[derive(Default)]
pub(crate) struct Needs {
    /// The kinds of the rule that it was made for. Without them, it is watched as a rule is.
    pub kinds: Option<Kinds>,
    /// Whether it goes by every card in the hand.
    pub composition: bool,
    /// Its count, and the true counts past which nothing changes.
    pub counts: Option<(System, RangeInclusive<i32>)>,
}

/// A [`FixedStrategy`] as a [`Strategy`](crate::Strategy) hands it over. No other crate can name or make one.
pub struct AsFixed<'a>(pub(crate) &'a dyn FixedStrategy);
