//! How a hand ended.

use std::cmp::Ordering;

/// Who won, from the player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player won.
    Win,
    /// The dealer won.
    Lose,
    /// Neither did.
    Push,
}

/// Why a hand ended as it did. The [`Outcome`] tells which side it speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The totals were compared and differed.
    Total,
    /// The totals were equal.
    Tie,
    /// The winner had a blackjack, or both sides did.
    Blackjack,
    /// The loser went over the target, or both sides did.
    Bust,
    /// The player gave up.
    Surrender,
    /// The winner drew enough cards without busting.
    Charlie,
    /// The winner reached the target first.
    TwentyOne,
    /// The dealer pushed with 22, or with one over another target.
    #[strum(serialize = "dealer_22")]
    Dealer22,
    /// A reason of your own, which your [`print_result`](crate::Rule::print_result) can word.
    HouseRule,
}

/// Who won, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Verdict {
    outcome: Outcome,
    reason: Reason,
}

impl Verdict {
    /// The player wins.
    pub const fn win(reason: Reason) -> Self {
        Self {
            outcome: Outcome::Win,
            reason,
        }
    }

    /// The player loses.
    pub const fn lose(reason: Reason) -> Self {
        Self {
            outcome: Outcome::Lose,
            reason,
        }
    }

    /// Neither side wins.
    pub const fn push(reason: Reason) -> Self {
        Self {
            outcome: Outcome::Push,
            reason,
        }
    }

    /// The higher total wins, and equal totals push.
    pub fn by_totals(player: u8, dealer: u8) -> Self {
        match player.cmp(&dealer) {
            Ordering::Greater => Self::win(Reason::Total),
            Ordering::Less => Self::lose(Reason::Total),
            Ordering::Equal => Self::push(Reason::Tie),
        }
    }

    /// Who won.
    pub fn outcome(self) -> Outcome {
        self.outcome
    }

    /// Why.
    pub fn reason(self) -> Reason {
        self.reason
    }
}
