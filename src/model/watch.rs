//! How the odds find out what a rule looks at. The game itself never needs this file.

use std::sync::{Arc, Mutex, PoisonError};

use super::Rank;

/// A look at something finer than a hand's score. A number is the size of the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// How many cards there are.
    Size,
    /// Whether one card has this rank.
    Rank(Rank),
    /// Whether the first card has this rank.
    First(Rank),
    /// How many cards have this rank.
    Count(Rank, usize),
    /// Which suit all of the cards share, in a hand that holds this rank.
    Suit(Rank, usize),
    /// Whether the hand came from a split.
    Split(usize),
    /// Whether the hand carries the opening bet.
    OpeningBet,
    /// Whether any hand in the round has this rank.
    Out(Rank),
    /// Real cards, with their suits and their order.
    Cards,
}

/// Where looks are noted. By default nobody is watching, and they are forgotten.
#[derive(Clone, Default)]
pub(crate) struct Watch(Option<Arc<Mutex<Vec<Look>>>>);

impl Watch {
    /// A watch that keeps its looks, and shares them with its clones.
    pub fn start() -> Self {
        Self(Some(Arc::default()))
    }

    pub fn note(&self, look: Look) {
        if let Some(looks) = &self.0 {
            let mut looks = looks.lock().unwrap_or_else(PoisonError::into_inner);
            if !looks.contains(&look) {
                looks.push(look);
            }
        }
    }

    /// Shows `visit` the looks since this was last asked, in the order that they were first taken.
    pub fn go_through(&self, visit: impl FnMut(Look)) {
        if let Some(looks) = &self.0 {
            let mut looks = looks.lock().unwrap_or_else(PoisonError::into_inner);
            looks.drain(..).for_each(visit);
        }
    }
}
