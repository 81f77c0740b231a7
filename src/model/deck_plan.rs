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
    burn: u8,
    removed: [bool; Rank::COUNT],
}

impl DeckPlan {
    /// One deck of 52 cards, shuffled before every round.
    pub const SINGLE: Self = Self {
        decks: Some(1),
        penetration: 0.0,
        burn: 0,
        removed: [false; Rank::COUNT],
    };

    pub(crate) const MAX_DECKS: u8 = 32;
    pub(crate) const MAX_PENETRATION: f64 = 0.95;
    pub(crate) const MAX_BURN: u8 = 10;

    /// With 1 to 32 decks shuffled together.
    #[must_use]
    pub const fn with_decks(self, decks: u8) -> Self {
        Self {
            decks: Some(decks),
            ..self
        }
    }

    /// With every card drawn from a full deck, so that no draw affects another.
    #[must_use]
    pub const fn infinite(self) -> Self {
        Self {
            decks: None,
            ..self
        }
    }

    /// With a shuffle once this share of the cards, 0 to 0.95, has been dealt.
    #[must_use]
    pub const fn with_penetration(self, penetration: f64) -> Self {
        Self {
            penetration,
            ..self
        }
    }

    /// With 0 to 10 cards put away unseen after each shuffle.
    #[must_use]
    pub const fn with_burn(self, burn: u8) -> Self {
        Self { burn, ..self }
    }

    /// With this rank left out of every deck.
    #[must_use]
    pub const fn without(mut self, rank: Rank) -> Self {
        self.removed[rank as usize] = true;
        self
    }

    pub(crate) fn with_every_rank(self) -> Self {
        Self {
            removed: Self::SINGLE.removed,
            ..self
        }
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

    pub(crate) fn ranks(self) -> impl Iterator<Item = Rank> {
        Rank::iter().filter(move |&rank| self.holds(rank))
    }

    /// The cards that are left once `taken` are out. Fails with one that the deck doesn't hold that often.
    pub(crate) fn cards_without(&self, taken: &[Card]) -> Result<Vec<Card>, Card> {
        let mut rest: Vec<Card> = self.cards().collect();
        for &card in taken {
            let index = rest.iter().position(|&other| other == card).ok_or(card)?;
            if !self.is_infinite() {
                rest.swap_remove(index);
            }
        }
        Ok(rest)
    }

    /// The number of cards. An infinite deck counts each card once.
    pub(crate) fn size(&self) -> usize {
        usize::from(self.decks.unwrap_or(1)) * Suit::iter().len() * self.ranks().count()
    }

    /// How many cards are left when a shuffle falls due. At least one is dealt before that.
    pub(crate) fn cut(&self) -> usize {
        // A hair less keeps a share such as 55% of 260 from rounding up past 143.
        let dealt = (self.penetration * self.size() as f64 - 1e-9).ceil() as usize;
        self.size()
            .saturating_sub(dealt.max(usize::from(self.burn) + 1))
    }

    pub(crate) fn burn(&self) -> u8 {
        self.burn
    }

    pub(crate) fn is_infinite(&self) -> bool {
        self.decks.is_none()
    }

    /// Whether one round's cards can affect the next.
    pub(crate) fn has_memory(&self) -> bool {
        self.decks.is_some() && self.penetration > 0.0
    }
}
