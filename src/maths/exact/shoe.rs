//! The cards still to come, by kind.

use strum::IntoEnumIterator;

use super::Unseen;
use crate::maths::tables::{Composition, Kind, Kinds};
use crate::model::{Card, DeckPlan, Suit};

/// How many of each kind a deck holds. Cards dealt from it are tracked apart, as a `gone` pile,
/// which stays empty when the deck is infinite.
#[derive(Clone, Debug)]
pub(crate) struct Shoe {
    counts: [f64; Composition::KINDS],
    /// By kind and suit, before the round's first card.
    by_suit: [[f64; 4]; Composition::KINDS],
    total: f64,
    is_infinite: bool,
}

impl Shoe {
    pub fn new(kinds: &Kinds, deck: DeckPlan, unseen: &Unseen, is_infinite: bool) -> Self {
        let mut by_suit = [[0.0; 4]; Composition::KINDS];
        for rank in deck.ranks() {
            Suit::iter().for_each(|suit| {
                by_suit[kinds.of(rank)][suit as usize] += unseen.of(Card::new(rank, suit))
            });
        }
        let counts = by_suit.map(|suits| suits.iter().sum());
        Self {
            counts,
            by_suit,
            total: counts.iter().sum(),
            is_infinite,
        }
    }

    pub fn is_infinite(&self) -> bool {
        self.is_infinite
    }

    pub fn count(&self, kind: Kind) -> f64 {
        self.counts[kind]
    }

    pub fn total(&self) -> f64 {
        self.total
    }

    /// The shoe once `gone` has left it for good.
    pub fn less(&self, gone: Composition) -> Self {
        let counts = std::array::from_fn(|kind| self.left(gone, kind));
        Self {
            counts,
            total: counts.iter().sum(),
            ..self.clone()
        }
    }

    pub fn left(&self, gone: Composition, kind: Kind) -> f64 {
        (self.counts[kind] - f64::from(gone.count(kind))).max(0.0)
    }

    /// The chance that the next card is of `kind`.
    pub fn chance(&self, gone: Composition, kind: Kind) -> f64 {
        self.left(gone, kind) * self.per_card(gone)
    }

    /// The chance of any one card being next.
    pub fn per_card(&self, gone: Composition) -> f64 {
        1.0 / (self.total - f64::from(gone.size())).max(1.0)
    }

    /// The chance that a card of `kind` is in `suit`. The cards whose suits are `known` have left this
    /// shoe, and those `in_suit` have left the round's. Cards of unknown suits change nothing.
    pub fn share_in_suit(
        &self,
        kind: Kind,
        suit: Suit,
        in_suit: Composition,
        known: Composition,
    ) -> f64 {
        let left = self.by_suit[kind][suit as usize] - f64::from(self.gone(in_suit).count(kind));
        let of_kind = self.left(self.gone(known), kind);
        if of_kind > 0.0 {
            (left / of_kind).clamp(0.0, 1.0)
        } else {
            0.0
        }
    }

    /// The chance that the next cards are these, in this order.
    pub fn chance_of(&self, gone: Composition, kinds: &[Kind]) -> f64 {
        let next =
            |(chance, gone), &kind| (chance * self.chance(gone, kind), self.deal(gone, kind));
        kinds.iter().fold((1.0, gone), next).0
    }

    /// What is gone after one more card.
    pub fn deal(&self, gone: Composition, kind: Kind) -> Composition {
        if self.is_infinite {
            gone
        } else {
            gone.with(kind)
        }
    }

    /// What is gone after these cards.
    pub fn gone(&self, cards: Composition) -> Composition {
        if self.is_infinite {
            Composition::EMPTY
        } else {
            cards
        }
    }
}
