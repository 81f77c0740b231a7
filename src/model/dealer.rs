//! The dealer holds a hand, and keeps the hole card apart from it.

use std::fmt;

use super::{Card, Hand, ScoredCard};

/// The house's side of the table. A face-down card joins the hand only when it is turned over,
/// so nothing that reads the hand can give it away.
#[derive(Clone)]
pub struct Dealer {
    hand: Hand,
    face_down: Vec<Card>,
}

impl Dealer {
    pub(crate) fn new(empty: Hand) -> Self {
        Self {
            hand: empty,
            face_down: Vec::new(),
        }
    }

    /// The face-up cards.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// How many cards lie face down.
    pub fn hidden_cards(&self) -> usize {
        self.face_down.len()
    }

    pub(crate) fn take(&mut self, card: ScoredCard) {
        self.hand.take(card);
    }

    pub(crate) fn take_face_down(&mut self, card: Card) {
        self.face_down.push(card);
    }

    /// Turns over the first face-down card, for the rule to score.
    pub(crate) fn turn_over(&mut self) -> Option<Card> {
        if self.face_down.is_empty() {
            return None;
        }
        Some(self.face_down.remove(0))
    }

    /// The face-down cards, for the dealer's eyes only.
    pub(crate) fn peek(&self) -> impl DoubleEndedIterator<Item = Card> {
        self.face_down.iter().copied()
    }
}

impl fmt::Debug for Dealer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Dealer {:?} and {} face down",
            self.hand,
            self.hidden_cards()
        )
    }
}
