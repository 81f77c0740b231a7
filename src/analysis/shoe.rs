//! The cards still to come, as counts.

use super::kinds::{Kind, Kinds, Pile};
use crate::table::{DeckPlan, RankCounts};

/// How many of each kind a deck holds. Cards dealt from it are tracked apart, as a `gone` pile,
/// which stays empty when the deck is infinite.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shoe {
    counts: [u32; 16],
    total: u32,
    infinite: bool,
}

impl Shoe {
    pub fn new(kinds: &Kinds, deck: DeckPlan, seen: &RankCounts, as_if_infinite: bool) -> Self {
        let mut counts = [0; 16];
        for rank in deck.ranks() {
            counts[kinds.of(rank)] +=
                deck.decks().map_or(1, |decks| (4 * u32::from(decks)).saturating_sub(seen[rank].into()));
        }
        Self { counts, total: counts.iter().sum(), infinite: as_if_infinite || deck.decks().is_none() }
    }

    pub fn is_infinite(&self) -> bool {
        self.infinite
    }

    pub fn count(&self, kind: Kind) -> u32 {
        self.counts[kind]
    }

    pub fn total(&self) -> u32 {
        self.total
    }

    /// The shoe once `gone` has left it for good.
    pub fn less(mut self, gone: Pile) -> Self {
        self.counts = std::array::from_fn(|kind| self.left(gone, kind));
        self.total = self.counts.iter().sum();
        self
    }

    pub fn left(&self, gone: Pile, kind: Kind) -> u32 {
        self.counts[kind].saturating_sub(gone.counts()[kind].into())
    }

    /// The chance that the next card is of `kind`.
    pub fn chance(&self, gone: Pile, kind: Kind) -> f64 {
        f64::from(self.left(gone, kind)) * self.per_card(gone)
    }

    /// The chance of any one card being next.
    pub fn per_card(&self, gone: Pile) -> f64 {
        1.0 / f64::from(self.total.saturating_sub(gone.size()).max(1))
    }

    /// The chance that the next cards are these, in this order.
    pub fn chance_of(&self, gone: Pile, kinds: &[Kind]) -> f64 {
        let next = |(chance, gone), &kind| (chance * self.chance(gone, kind), self.deal(gone, kind));
        kinds.iter().fold((1.0, gone), next).0
    }

    /// What is gone after one more card.
    pub fn deal(&self, gone: Pile, kind: Kind) -> Pile {
        if self.infinite { gone } else { gone.with(kind) }
    }

    /// What is gone after these cards.
    pub fn gone(&self, cards: Pile) -> Pile {
        if self.infinite { Pile::EMPTY } else { cards }
    }
}
