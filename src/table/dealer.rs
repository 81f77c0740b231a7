//! The dealer holds a hand, and keeps the hole card apart from it.

use std::fmt;

use super::{Card, CardDeck, Hand};

/// The house's side of the table. A face-down card joins the hand only when it is turned over,
/// so nothing that reads the hand can give it away.
#[derive(Clone)]
pub struct Dealer {
    pub(crate) hand: Hand,
    pub(crate) hole: Vec<Card>,
}

impl Dealer {
    pub(crate) fn new() -> Self {
        Self { hand: Hand::new(), hole: Vec::new() }
    }

    /// The face-up cards.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// How many cards lie face down.
    pub fn hidden_cards(&self) -> usize {
        self.hole.len()
    }

    pub(crate) fn return_cards(&mut self, deck: &mut CardDeck) {
        deck.discard(self.hand.cards());
        self.hole.drain(..).for_each(|card| deck.discard(&[card]));
        self.hand = Hand::new();
    }
}

impl fmt::Debug for Dealer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dealer {:?} and {} face down", self.hand, self.hidden_cards())
    }
}
