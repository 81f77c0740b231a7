//! What each answer to one decision is worth.

use crate::app::text::as_number;
use crate::maths::exact::Chances;
use crate::model::Chips;
use crate::rule::{Action, Offer};

/// Values that are this close are the same but for rounding.
const EQUAL: f64 = 1e-9;
/// Two moves whose returns are nearer than this, in bets, are a close call.
pub(super) const CLOSE: f64 = 0.02;

/// The legal answers to a decision, with what each is worth.
#[derive(Clone, Debug)]
pub(super) struct Valuation {
    /// Best first, and never empty.
    pub moves: Vec<ValuedMove>,
    pub is_estimate: bool,
    pub offer: Option<Offer>,
    /// The chips on the hand, or `None` to speak of bets.
    pub stake: Option<Chips>,
    pub insurance: Option<InsuranceOdds>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct ValuedMove {
    pub action: Action,
    /// The return for each chip at stake.
    pub value: f64,
    /// Only a move that is to be explained has these. The answer to an offer has none.
    pub chances: Option<Chances>,
    /// Whether the house would put up its stake.
    pub is_free: bool,
}

/// The two chances that say whether to insure.
#[derive(Clone, Copy, Debug)]
pub(super) struct InsuranceOdds {
    /// That the dealer has a blackjack.
    pub chance: f64,
    /// The chance at which insurance neither gains nor loses.
    pub break_even: f64,
}

/// How far a move falls short of the best.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shortfall {
    pub made: Action,
    pub best: Action,
    /// The return given up, for each chip at stake.
    pub cost: f64,
}

impl InsuranceOdds {
    /// For insurance that `pays` so many to one, and returns `value` for each chip on the hand.
    /// It costs half of those chips, so `value = (chance × (pays + 1) − 1) / 2`.
    pub fn new(value: f64, pays: f64) -> Self {
        Self {
            chance: (2.0 * value + 1.0) / (pays + 1.0),
            break_even: 1.0 / (pays + 1.0),
        }
    }
}

impl Valuation {
    pub fn best(&self) -> ValuedMove {
        self.moves[0]
    }

    pub fn find(&self, action: Action) -> Option<ValuedMove> {
        let mut moves = self.moves.iter().copied();
        moves.find(|valued| valued.action == action)
    }

    /// The move that a player is most likely to make instead of the best: usually the second best.
    /// Surrender is often second best on hands that nobody would give up, so it counts only when it is close.
    pub fn tempting(&self) -> Option<ValuedMove> {
        let others = &self.moves[1..];
        let tempts = |other: &&ValuedMove| {
            other.action != Action::Surrender || self.best().value - other.value < CLOSE
        };
        others.iter().find(tempts).or(others.first()).copied()
    }

    /// `None` if `made` is as good as any move.
    pub fn shortfall_of(&self, made: Action) -> Option<Shortfall> {
        let best = self.best();
        let cost = best.value - self.find(made)?.value;
        (cost > EQUAL).then_some(Shortfall {
            made,
            best: best.action,
            cost,
        })
    }

    pub fn is_worse_than_best(&self, action: Action) -> bool {
        self.shortfall_of(action).is_some()
    }

    /// A return on this hand in chips, or in bets if it has none.
    pub fn worth_of(&self, value: f64) -> f64 {
        match self.stake {
            Some(stake) => value * as_number(stake),
            None => value,
        }
    }
}
