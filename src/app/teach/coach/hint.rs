//! What the coach has to say about one decision.

use crate::maths::exact::Chances;
use crate::model::Chips;
use crate::rule::{Action, Offer};

/// Values that are this close are the same but for rounding.
const EQUAL: f64 = 1e-9;

/// The legal moves on a turn, best first, with their returns per unit of the hand's stake.
#[derive(Clone, Debug)]
pub(crate) struct Hint {
    /// Never empty.
    pub moves: Vec<(Action, f64)>,
    pub is_estimate: bool,
    pub offer: Option<Offer>,
    /// The chips on the hand, or `None` to speak of bets.
    pub stake: Option<Chips>,
    pub insurance: Option<InsuranceOdds>,
    // The rest is filled in only when the hint is to be explained.
    pub chances: Vec<(Action, Chances)>,
    /// Whether the house would pay for the best move.
    pub is_free: bool,
    pub overruled: Option<Overruled>,
}

/// The two chances that say whether to insure.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InsuranceOdds {
    /// That the dealer has a blackjack.
    pub chance: f64,
    /// The chance at which insurance neither gains nor loses.
    pub break_even: f64,
}

/// Why the best move isn't this one, which the player may have learned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Overruled {
    /// It is the chart's, but the very cards in the hand change that.
    ByCards(Action),
    /// It is best on a full deck, but the cards that have been seen change that.
    ByCount(Action),
}

/// A move that was worse than the best.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mistake {
    pub made: Action,
    pub best: Action,
    /// The return given up, per unit of stake.
    pub cost: f64,
}

/// What the coach makes of a move that has been made.
pub(crate) struct Review {
    pub mistake: Option<Mistake>,
    /// The return of the best move, per unit of stake.
    pub best_value: f64,
}

impl InsuranceOdds {
    /// For insurance that `pays` so many to one, and returns `value` per unit of the hand's stake.
    /// It costs half that stake, so `value = (chance × (pays + 1) − 1) / 2`.
    pub fn new(value: f64, pays: f64) -> Self {
        Self {
            chance: (2.0 * value + 1.0) / (pays + 1.0),
            break_even: 1.0 / (pays + 1.0),
        }
    }
}

impl Hint {
    pub fn best(&self) -> (Action, f64) {
        self.moves[0]
    }

    /// What is wrong with making `made`, if anything.
    pub fn mistake_in(&self, made: Action) -> Option<Mistake> {
        let (best, best_value) = self.best();
        let &(_, value) = self.moves.iter().find(|(action, _)| *action == made)?;
        (best_value - value > EQUAL).then_some(Mistake {
            made,
            best,
            cost: best_value - value,
        })
    }

    pub fn chances_of(&self, action: Action) -> Option<Chances> {
        self.chances
            .iter()
            .find(|(known, _)| *known == action)
            .map(|&(_, chances)| chances)
    }
}
