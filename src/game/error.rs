//! What a game refuses.

use crate::model::{Card, Chips};
use crate::rule::{Action, Actions, RuleError};

/// A request that the game turned down. Except for a broken rule, nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError {
    /// The rule is broken. A round that meets this is over, and no chips have moved.
    Rule(RuleError),
    /// There must be at least one player, and at most this many.
    Players(usize),
    /// There must be this many bets: one for each player, or none in a game without chips.
    BetCount(usize),
    /// A bet must be whole chips from the first amount to the second.
    BetLimits(Chips, Chips),
    /// A bet is more than the player's chips, which are these.
    CannotAfford(Chips),
    /// The deck doesn't hold this card that often.
    MissingCard(Card),
    /// The action isn't among the legal ones.
    IllegalMove(Action, Actions),
    /// There is no hand to play.
    RoundOver,
    /// The rule has no side bet of that name, or nobody is in that seat.
    NoSuchSideBet,
}

impl GameError {
    /// A bet in a game without chips, which takes none.
    #[cfg(feature = "cli")]
    pub(crate) const NO_BETS: Self = Self::BetCount(0);
}

impl From<RuleError> for GameError {
    fn from(error: RuleError) -> Self {
        Self::Rule(error)
    }
}

/// Why a round can't go on.
pub(super) enum Halt {
    OutOfCards,
    Broken(RuleError),
}

impl From<RuleError> for Halt {
    fn from(error: RuleError) -> Self {
        Self::Broken(error)
    }
}
