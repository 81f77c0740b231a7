//! How a counter comes to the one whole number that bets and moves go by.

use strum::{EnumCount, IntoEnumIterator};

use super::system::ONE;
use super::{Scale, System};
use crate::model::{DeckPlan, Rank};

/// A system, and the kind of count that is kept with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CountMethod {
    pub system: System,
    pub kind: CountKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum CountKind {
    /// The running count, divided by the decks that are left.
    #[default]
    True,
    /// The running count as it is, which is how an unbalanced system is meant to be used.
    Running,
}

/// A method as it works out on one deck. Tags are kept as whole *weights*, so that no sum is rounded.
#[derive(Clone, Copy)]
pub(crate) enum CountFormula {
    True(Scale),
    /// The weights are hundredths of a tag.
    Running {
        weights: [i64; Rank::COUNT],
        start: i64,
    },
}

impl CountMethod {
    pub fn true_count(system: System) -> Self {
        Self {
            system,
            kind: CountKind::True,
        }
    }

    /// The running count after a shuffle. One that isn't divided starts low, so that it comes to
    /// the system's pivot at the last card: KO starts six decks at -20, and ends them at +4.
    pub fn start(self, deck: DeckPlan) -> f64 {
        self.start_in_hundredths(deck) as f64 / ONE as f64
    }

    pub fn formula(self, deck: DeckPlan) -> CountFormula {
        match self.kind {
            CountKind::True => CountFormula::True(self.system.scale(deck)),
            CountKind::Running => CountFormula::Running {
                weights: self.system.hundredths(),
                start: self.start_in_hundredths(deck),
            },
        }
    }

    fn start_in_hundredths(self, deck: DeckPlan) -> i64 {
        let decks = i64::from(deck.decks().unwrap_or(1));
        match self.kind {
            CountKind::True => 0,
            CountKind::Running => self.system.hundredths_in_one(deck) * (1 - decks),
        }
    }
}

impl CountFormula {
    pub fn weight(&self, rank: Rank) -> i64 {
        match self {
            Self::True(scale) => scale.weight(rank),
            Self::Running { weights, .. } => weights[rank as usize],
        }
    }

    /// The count, rounded down, once cards of this total `weight` have been seen.
    #[inline(always)]
    pub fn whole_count(&self, weight: i64, unseen: usize) -> i32 {
        match self {
            Self::True(scale) => scale.whole_true_count(weight, unseen),
            Self::Running { start, .. } => (start + weight).div_euclid(ONE) as i32,
        }
    }

    /// No count on `deck` is further from 0 than this.
    pub fn furthest(&self, deck: DeckPlan) -> i32 {
        match self {
            Self::True(scale) => scale.furthest(),
            Self::Running { start, .. } => {
                let heaviest = Rank::iter().map(|rank| self.weight(rank).abs()).max();
                let all_cards = heaviest.unwrap_or(0) * deck.size() as i64;
                ((start.abs() + all_cards) / ONE + 1) as i32
            }
        }
    }
}
