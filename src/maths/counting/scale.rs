//! A system's tags as they count on one deck, in whole numbers.

use strum::EnumCount;

use crate::model::{DeckPlan, Rank};

/// A true count is for each this many cards, even where a game's decks are smaller.
pub(crate) const CARDS_IN_A_DECK: i64 = 52;

/// A system's tags about their mean over a deck, so that an average deck counts 0 even if the system
/// isn't balanced for it. They are kept as whole *weights*, so that no sum is rounded.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Scale {
    pub(super) weights: [i64; Rank::COUNT],
    /// The weight of a tag of 1.
    pub(super) unit: i64,
}

impl Scale {
    pub fn weight(&self, rank: Rank) -> i64 {
        self.weights[rank as usize]
    }

    pub fn tag(&self, rank: Rank) -> f64 {
        self.weight(rank) as f64 / self.unit as f64
    }

    /// The true count once cards of this total `weight` have been seen.
    pub fn true_count(&self, weight: i64, unseen: usize) -> f64 {
        (CARDS_IN_A_DECK * weight) as f64 / (self.unit * unseen.max(1) as i64) as f64
    }

    /// The same, rounded down.
    pub fn whole_true_count(&self, weight: i64, unseen: usize) -> i32 {
        (CARDS_IN_A_DECK * weight).div_euclid(self.unit * unseen.max(1) as i64) as i32
    }

    /// No true count is further from 0 than this, which is past that of any one card left.
    pub fn furthest(&self) -> i32 {
        let heaviest = self.weights.iter().map(|weight| weight.abs()).max();
        self.whole_true_count(heaviest.unwrap_or(0), 1) + 1
    }

    /// The root mean square of the tags over `deck`.
    pub fn size(&self, deck: DeckPlan) -> f64 {
        let squares: f64 = deck.ranks().map(|rank| self.tag(rank).powi(2)).sum();
        (squares / deck.ranks().count() as f64).sqrt()
    }
}
