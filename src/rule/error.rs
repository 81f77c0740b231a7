//! The ways in which a rule can leave no playable game.

use crate::model::Rank;

/// A [`Rule`](crate::Rule) gave an answer that no game can be played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RuleError {
    /// Following `base` never reaches a built-in rule.
    CircularBase,
    /// `deck` has a number of decks, a penetration or a burn out of range.
    Deck,
    /// `deck` has too few cards to open a round.
    TooFewCards,
    /// `limits` has a number out of range.
    Limits,
    /// `opening` deals too few or too many cards, or is out of order.
    Opening,
    /// `convert_score` gives this rank no points, or too many.
    Points(Rank),
    /// `actions` includes an answer to an offer.
    NotAMove,
    /// A hand goes on taking cards.
    EndlessHand,
    /// A payout is a ratio to zero.
    Payout,
    /// `target` is out of range, or `score` gives a score with another target.
    Target,
    /// `side_bets` has too many, two of one name, or one that can't be made at this table.
    SideBet,
}
