//! The arithmetic of blackjack: what one card adds, and what a hand comes to.

use std::fmt;
use std::ops::RangeInclusive;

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
        Self::either(points, points)
    }

    /// Worth whichever of the two suits the hand better, as an ace is 1 or 11.
    pub const fn either(one: u8, other: u8) -> Self {
        if one <= other {
            Self {
                low: one,
                high: other,
            }
        } else {
            Self {
                low: other,
                high: one,
            }
        }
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
    target: u8,
    /// For each total up to the target, whether the cards can add up to it: A-6 makes 7 or 17.
    can_make: [bool; 32],
    /// The total with every card counted low.
    lowest: u8,
}

impl Score {
    /// The score of no cards, in a game that is played to 21.
    pub const ZERO: Self = Self::zero(Self::BEST);

    /// The usual target.
    pub const BEST: u8 = 21;

    /// The targets that a game may have.
    pub(crate) const TARGETS: RangeInclusive<u8> = 12..=31;

    pub(crate) const fn zero(target: u8) -> Self {
        let mut can_make = [false; 32];
        can_make[0] = true;
        Self {
            target,
            can_make,
            lowest: 0,
        }
    }

    /// The score with one more card.
    #[must_use]
    pub fn plus(self, points: Points) -> Self {
        let mut can_make = [false; 32];
        for total in self.totals() {
            for new_total in [
                total.saturating_add(points.low),
                total.saturating_add(points.high),
            ] {
                if new_total <= self.target {
                    can_make[usize::from(new_total)] = true;
                }
            }
        }
        Self {
            can_make,
            lowest: self.lowest.saturating_add(points.low),
            ..self
        }
    }

    /// The total.
    pub fn total(self) -> u8 {
        self.totals().next_back().unwrap_or(self.lowest)
    }

    /// The highest total that isn't a bust in this game.
    pub fn target(self) -> u8 {
        self.target
    }

    /// Whether a card counts high and could still drop.
    pub fn is_soft(self) -> bool {
        self.total() > self.lowest
    }

    /// Whether the total is over the target.
    pub fn is_bust(self) -> bool {
        self.lowest > self.target
    }

    /// Whether the total is exactly the target.
    pub fn is_on_target(self) -> bool {
        self.total() == self.target
    }

    /// Whether the total is exactly 21, whatever the target.
    pub fn is_21(self) -> bool {
        self.total() == Self::BEST
    }

    fn totals(&self) -> impl DoubleEndedIterator<Item = u8> {
        (self.lowest..self.target + 1).filter(|&total| self.can_make[usize::from(total)])
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {}",
            if self.is_soft() { "soft" } else { "hard" },
            self.total()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_mix_of_low_and_high_cards_is_found() {
        let cards = [
            Points::either(1, 11),
            Points::either(2, 9),
            Points::either(3, 8),
        ];
        let score = cards.into_iter().fold(Score::ZERO, Score::plus);
        assert_eq!(score.total(), 21, "11 + 2 + 8");
        assert_eq!(score.plus(Points::fixed(3)).total(), 21, "1 + 9 + 8 + 3");
    }

    #[test]
    fn a_bust_shows_its_lowest_total() {
        let cards = [Points::either(1, 11), Points::fixed(10), Points::fixed(40)];
        let score = cards.into_iter().fold(Score::ZERO, Score::plus);
        assert_eq!(
            (score.total(), score.is_bust(), score.is_soft()),
            (51, true, false)
        );
    }
}
