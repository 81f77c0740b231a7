//! A record of what a rule has looked at.
//!
//! The odds treat hands as alike when a rule can't tell them apart. Watched hands report every
//! closer look, so the odds know when to keep more hands apart and when to stop claiming to be exact.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Rank;

/// A look at something finer than a hand's score and size.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Look {
    /// Whether one card has this rank.
    Rank(Rank),
    /// How many cards have this rank.
    Count(Rank),
    /// Whether a hand of more than two cards came from a split.
    LateSplit,
    /// Whether any hand on the table has this rank.
    Out(Rank),
    /// Real cards, with their suits and their order.
    Cards,
}

/// The looks taken so far.
#[derive(Debug, Default)]
pub(crate) struct Watch(AtomicU64);

impl Watch {
    pub fn note(&self, look: Look) {
        if !self.saw(look) {
            self.0.fetch_or(Self::bit(look), Relaxed);
        }
    }

    pub fn saw(&self, look: Look) -> bool {
        self.0.load(Relaxed) & Self::bit(look) != 0
    }

    /// How many different looks have been taken.
    pub fn looks(&self) -> u32 {
        self.0.load(Relaxed).count_ones()
    }

    fn bit(look: Look) -> u64 {
        1 << match look {
            Look::Rank(rank) => rank as u32,
            Look::Count(rank) => 13 + rank as u32,
            Look::Out(rank) => 26 + rank as u32,
            Look::LateSplit => 39,
            Look::Cards => 40,
        }
    }
}
