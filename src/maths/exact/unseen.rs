//! The cards that a round could be dealt from.

use strum::{EnumCount, IntoEnumIterator};

use crate::maths::OddsError;
use crate::model::{Card, DeckPlan, Rank, Suit};

/// How many there are of each card, by rank and then by suit. An average deck has fractions of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Unseen([[f64; 4]; Rank::COUNT]);

impl Unseen {
    /// A full deck. An infinite one has each card once, and never fewer.
    pub fn full(deck: DeckPlan) -> Self {
        let mut unseen = Self::default();
        for card in deck.cards() {
            unseen.add(card, 1.0);
        }
        unseen
    }

    /// A full deck less `seen`.
    pub fn after(deck: DeckPlan, seen: &[Card]) -> Result<Self, OddsError> {
        deck.cards_without(seen).map_err(OddsError::MissingCard)?;
        let mut unseen = Self::full(deck);
        if !deck.is_infinite() {
            for &card in seen {
                unseen.add(card, -1.0);
            }
        }
        Ok(unseen)
    }

    pub fn add(&mut self, card: Card, copies: f64) {
        let count = &mut self.0[card.rank() as usize][card.suit() as usize];
        *count = (*count + copies).max(0.0);
    }

    /// Adds cards of a rank, evenly from its suits.
    pub fn add_rank(&mut self, rank: Rank, copies: f64) {
        for suit in Suit::iter() {
            self.add(Card::new(rank, suit), copies / 4.0);
        }
    }

    pub fn of(&self, card: Card) -> f64 {
        self.0[card.rank() as usize][card.suit() as usize]
    }

    pub fn of_rank(&self, rank: Rank) -> f64 {
        self.0[rank as usize].iter().sum()
    }

    pub fn total(&self) -> f64 {
        self.0.iter().flatten().sum()
    }
}
