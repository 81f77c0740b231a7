//! Which cards a game is played with, and when they are shuffled.

use itertools::iproduct;
use strum::{EnumCount, IntoEnumIterator};

use super::{Card, Rank, Suit};

/// The recipe for a [`CardDeck`](crate::CardDeck).
///
/// ```
/// use blackjack::{DeckPlan, Rank};
///
/// let spanish = DeckPlan::SINGLE.with_decks(6).without(Rank::Ten);
/// assert_eq!(spanish.cards().count(), 6 * 48);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DeckPlan {
    decks: Option<u8>,
    penetration: f64,
    removed: [bool; Rank::COUNT],
}

impl DeckPlan {
    /// One deck of 52 cards, shuffled before every round.
    pub const SINGLE: Self = Self { decks: Some(1), penetration: 0.0, removed: [false; Rank::COUNT] };

    pub(crate) const MAX_DECKS: u8 = 32;
    pub(crate) const MAX_PENETRATION: f64 = 0.95;

    /// With 1 to 32 decks shuffled together.
    #[must_use]
    pub const fn with_decks(self, decks: u8) -> Self {
        Self { decks: Some(decks), ..self }
    }

    /// With every card drawn from a full deck, so that no draw affects another.
    #[must_use]
    pub const fn infinite(self) -> Self {
        Self { decks: None, ..self }
    }

    /// With a shuffle once this share of the cards, 0 to 0.95, has been dealt.
    #[must_use]
    pub const fn with_penetration(self, penetration: f64) -> Self {
        Self { penetration, ..self }
    }

    /// With this rank left out of every deck.
    #[must_use]
    pub const fn without(mut self, rank: Rank) -> Self {
        self.removed[rank as usize] = true;
        self
    }

    pub(crate) fn with_every_rank(self) -> Self {
        Self { removed: Self::SINGLE.removed, ..self }
    }

    /// The number of decks, or `None` for an infinite one.
    pub fn decks(&self) -> Option<u8> {
        self.decks
    }

    /// The share of the cards that is dealt before a shuffle.
    pub fn penetration(&self) -> f64 {
        self.penetration
    }

    /// Whether the deck has cards of this rank.
    pub fn holds(&self, rank: Rank) -> bool {
        !self.removed[rank as usize]
    }

    /// Every card, unshuffled. An infinite deck lists each card once.
    pub fn cards(&self) -> impl Iterator<Item = Card> + '_ {
        iproduct!(0..self.decks.unwrap_or(1), Suit::iter(), Rank::iter())
            .filter(|&(_, _, rank)| self.holds(rank))
            .map(|(_, suit, rank)| Card::new(rank, suit))
    }

    pub(crate) fn ranks(&self) -> impl Iterator<Item = Rank> + '_ {
        Rank::iter().filter(|&rank| self.holds(rank))
    }

    /// Whether one round's cards can affect the next.
    pub(crate) fn has_memory(&self) -> bool {
        self.decks.is_some() && self.penetration > 0.0
    }
}
