//! The arithmetic of 21: what one card adds, and what a hand comes to.

use std::fmt;

/// What a card is worth: one number, or a choice of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Points {
    low: u8,
    high: u8,
}

impl Points {
    /// The most that a card may be worth. The least is 1.
    pub(crate) const MAX: u8 = 50;

    /// Always worth `points`.
    pub const fn fixed(points: u8) -> Self {
        Self { low: points, high: points }
    }

    /// Worth whichever of the two suits the hand better, as an ace is 1 or 11.
    pub const fn either(one: u8, other: u8) -> Self {
        if one <= other { Self { low: one, high: other } } else { Self { low: other, high: one } }
    }

    /// The lower worth.
    pub fn low(self) -> u8 {
        self.low
    }

    /// The higher worth.
    pub fn high(self) -> u8 {
        self.high
    }
}

/// What a hand comes to: the highest total that doesn't bust, or else the lowest.
///
/// ```
/// use blackjack::{Points, Score};
///
/// let ace_six = Score::ZERO.plus(Points::either(1, 11)).plus(Points::fixed(6));
/// assert_eq!((ace_six.total(), ace_six.is_soft()), (17, true));
/// assert_eq!(ace_six.plus(Points::fixed(9)).total(), 16);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Score {
    /// Bit `n` is set if the cards can add up to `n` without busting.
    possible: u32,
    lowest: u8,
    total: u8,
}

impl Score {
    /// The score of no cards.
    pub const ZERO: Self = Self { possible: 1, lowest: 0, total: 0 };

    /// The best total. Anything over it is a bust.
    pub const BEST: u8 = 21;

    /// The score with one more card.
    #[must_use]
    pub fn plus(self, points: Points) -> Self {
        let unbusted = (1 << (Self::BEST + 1)) - 1;
        let adding = |points: u8| self.possible.unbounded_shl(points.into()) & unbusted;
        let possible = adding(points.low) | adding(points.high);
        let lowest = self.lowest.saturating_add(points.low);
        let total = possible.checked_ilog2().map_or(lowest, |highest| highest as u8);
        Self { possible, lowest, total }
    }

    /// The total.
    pub fn total(self) -> u8 {
        self.total
    }

    /// Whether a card counts high and could still drop.
    pub fn is_soft(self) -> bool {
        self.total > self.lowest
    }

    /// Whether the total is over 21.
    pub fn is_bust(self) -> bool {
        self.total > Self::BEST
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.is_soft() { "soft" } else { "hard" }, self.total)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_mix_of_low_and_high_cards_is_found() {
        let cards = [Points::either(1, 11), Points::either(2, 9), Points::either(3, 8)];
        let score = cards.into_iter().fold(Score::ZERO, Score::plus);
        assert_eq!(score.total(), 21, "11 + 2 + 8");
        assert_eq!(score.plus(Points::fixed(3)).total(), 21, "1 + 9 + 8 + 3");
    }

    #[test]
    fn a_bust_shows_its_lowest_total() {
        let cards = [Points::either(1, 11), Points::fixed(10), Points::fixed(40)];
        let score = cards.into_iter().fold(Score::ZERO, Score::plus);
        assert_eq!((score.total(), score.is_bust(), score.is_soft()), (51, true, false));
    }
}
