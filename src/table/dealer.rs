//! The dealer holds a hand, and keeps the hole card apart from it.

use std::fmt;

use arrayvec::ArrayVec;

use super::{Card, Hand};

/// The house's side of the table. A face-down card joins the hand only when it is turned over,
/// so nothing that reads the hand can give it away.
#[derive(Clone)]
pub struct Dealer {
    pub(crate) hand: Hand,
    /// The face-down cards. The last one dealt is the first turned over.
    pub(crate) hole: ArrayVec<Card, 2>,
}

impl Dealer {
    pub(crate) fn new() -> Self {
        Self { hand: Hand::new(), hole: ArrayVec::new() }
    }

    /// The face-up cards.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// How many cards lie face down.
    pub fn hidden_cards(&self) -> usize {
        self.hole.len()
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.hand.clear();
        self.hole.clear();
    }
}

impl fmt::Debug for Dealer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dealer {:?} and {} face down", self.hand, self.hidden_cards())
    }
}
