//! A decision, as the maths sees it.

use super::FreeShare;
use crate::game::Turn;
use crate::model::Hand;
use crate::rule::{Action, Actions, Offer};

/// The most that an ordinary card adds to a hand.
const TEN: u8 = 10;

/// The part of a [`Turn`] that bears on the best move. It needs no round and no player.
#[derive(Clone, Copy)]
pub(crate) struct Choice<'a> {
    pub hand: &'a Hand,
    /// The dealer's face-up cards.
    pub dealer: &'a Hand,
    /// The legal answers.
    pub actions: Actions,
    pub offer: Option<Offer>,
    pub free: FreeShare,
    /// How many hands the player holds.
    pub hands_held: usize,
}

impl<'a> Choice<'a> {
    pub fn of(turn: &Turn<'a>) -> Self {
        let wagers = turn.player.wagers();
        let free_stake = wagers.get(turn.place.hand).map(|wager| wager.free_stake());
        Self {
            hand: turn.hand,
            dealer: turn.dealer,
            actions: turn.actions,
            offer: turn.offer,
            free: FreeShare::of(free_stake.unwrap_or_default(), turn.stake),
            hands_held: wagers.len(),
        }
    }

    /// A move on a player's only hand, whose stake is their own.
    pub fn alone(hand: &'a Hand, dealer: &'a Hand, actions: Actions) -> Self {
        Self {
            hand,
            dealer,
            actions,
            offer: None,
            free: FreeShare::default(),
            hands_held: 1,
        }
    }

    /// The same hand, when it is to answer `offer`.
    #[must_use]
    pub fn offered(self, offer: Offer) -> Self {
        Self {
            actions: offer.answers(),
            offer: Some(offer),
            ..self
        }
    }

    /// Whether the hand is a pair that came of a split, and may be split again.
    pub fn is_resplit(&self) -> bool {
        self.hand.is_split() && self.hand.is_pair() && self.actions.contains(Action::Split)
    }

    /// Whether a pair is looked up as one, and not by its total. An offer comes before the moves are
    /// known, and an early surrender of 8,8 is in the pair's row.
    pub fn goes_by_pair(&self) -> bool {
        self.actions.contains(Action::Split) || self.offer.is_some()
    }

    /// The answer of a player who goes by `ranking`. An early surrender is taken if it comes first
    /// there, and any other offer is declined.
    pub fn answer_by(&self, ranking: &[Action]) -> Action {
        match self.offer {
            Some(Offer::Surrender) if ranking.first() == Some(&Action::Surrender) => {
                Action::Surrender
            }
            Some(_) => Action::Decline,
            None => self.first_legal(ranking),
        }
    }

    /// The first legal move of `ranking`. With none, it draws only while ordinary cards can't bust it.
    pub fn first_legal(&self, ranking: &[Action]) -> Action {
        if let Some(&action) = ranking
            .iter()
            .find(|&&action| self.actions.contains(action))
        {
            return action;
        }
        let score = self.hand.score();
        if score.total() + TEN <= score.target() && self.actions.contains(Action::Hit) {
            Action::Hit
        } else {
            self.actions.most_passive()
        }
    }
}
