//! The arithmetic of 21: what one card adds, and what a hand comes to.

use std::fmt;

/// What a card is worth: one number, or a choice of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(2))]
pub struct Points {
    low: u8,
    high: u8,
}

impl Points {
    /// The most that a card may be worth. The least is 1.
    pub(crate) const MAX: u8 = 50;

    /// Always worth `points`.
    pub const fn fixed(points: u8) -> Self {
        Self::either(points, points)
    }

    /// Worth whichever of the two suits the hand better, as an ace is 1 or 11.
    pub const fn either(one: u8, other: u8) -> Self {
        let (low, high) = if one <= other { (one, other) } else { (other, one) };
        Self { low: Self::capped(low), high: Self::capped(high) }
    }

    /// The lower worth.
    pub fn low(self) -> u8 {
        self.low
    }

    /// The higher worth.
    pub fn high(self) -> u8 {
        self.high
    }

    /// Past this, a card is far out of range anyway, and scoring can rely on the bound.
    const fn capped(points: u8) -> u8 {
        if points < 63 { points } else { 63 }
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
    /// Bit `n` is set if the cards can add up to `n` short of 21. A bust has no bit left.
    room: u32,
    lowest: u32,
}

impl Score {
    /// The score of no cards.
    pub const ZERO: Self = Self { room: 1 << Self::BEST, lowest: 0 };

    /// The best total. Anything over it is a bust.
    pub const BEST: u8 = 21;

    /// The score with one more card.
    #[must_use]
    #[inline]
    pub fn plus(self, points: Points) -> Self {
        let adding = |points: u8| u64::from(self.room).wrapping_shr(points.into()) as u32;
        Self {
            room: adding(points.low) | adding(points.high),
            lowest: self.lowest.wrapping_add(points.low.into()),
        }
    }

    /// The total.
    #[inline]
    pub fn total(self) -> u8 {
        if self.is_bust() {
            u8::try_from(self.lowest).unwrap_or(u8::MAX)
        } else {
            Self::BEST - self.room.trailing_zeros() as u8
        }
    }

    /// Whether a card counts high and could still drop.
    #[inline]
    pub fn is_soft(self) -> bool {
        self.room.count_ones() > 1
    }

    /// Whether the total is over 21.
    #[inline]
    pub fn is_bust(self) -> bool {
        self.room == 0
    }

    /// Whether the total is exactly 21.
    #[inline]
    pub fn is_21(self) -> bool {
        self.room & 1 == 1
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.is_soft() { "soft" } else { "hard" }, self.total())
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
