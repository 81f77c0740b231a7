//! A card on its way to a hand.

use crate::table::{Card, Hand, Look, Points, Rank, RankCounts};

/// The card that [`Rule::score`](crate::Rule::score) is asked to add.
pub struct Draw<'a> {
    pub(super) card: Card,
    pub(super) points: Points,
    pub(super) hand: &'a Hand,
    pub(super) face_up: &'a RankCounts,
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

    /// How many cards of this rank are face up already in this round, in any hand.
    pub fn already_out(&self, rank: Rank) -> usize {
        self.hand.note(Look::Count(rank));
        self.hand.note(Look::Table);
        self.face_up[rank] as usize
    }

    /// The real card. The odds of a rule that reads it are simulated.
    pub fn card(&self) -> Card {
        self.hand.note(Look::Cards);
        self.card
    }
}
