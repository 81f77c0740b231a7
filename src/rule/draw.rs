//! A card on its way to a hand.

use crate::model::{Card, Hand, Look, Points, Rank};

/// The card that [`Rule::score`](crate::Rule::score) is asked to add.
pub struct Draw<'a> {
    pub(super) card: Card,
    pub(super) points: Points,
    pub(super) hand: &'a Hand,
    pub(super) shown: &'a [Card],
}

impl Draw<'_> {
    /// What [`Rule::convert_score`](crate::Rule::convert_score) says that the card is worth.
    pub fn points(&self) -> Points {
        self.points
    }

    /// Whether the card has this rank.
    pub fn is(&self, rank: Rank) -> bool {
        self.hand.note(Look::Rank(rank));
        self.card.rank() == rank
    }

    /// Whether a card of this rank is face up already in this round, in any hand.
    pub fn is_out(&self, rank: Rank) -> bool {
        self.hand.note(Look::Out(rank));
        self.shown.iter().any(|card| card.rank() == rank)
    }

    /// The real card. The odds of a rule that reads it are simulated.
    pub fn card(&self) -> Card {
        self.hand.note(Look::Cards);
        self.card
    }
}
