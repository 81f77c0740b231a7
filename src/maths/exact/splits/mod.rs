//! Splits: a split, written as a weighted sum of single hands.
//!
//! Each split hand is played on its own cards, without regard to the others. So the order of play
//! doesn't matter, and a card that is never looked at may as well never have been dealt. A split is
//! then worth its two hands, each valued alone, with the other's first card gone from the shoe.
//!
//! Take 8,8 against a 6. Write `H(8 | 8)` for a hand that starts with an 8, with one more 8 gone.
//! With no resplit, the split is worth `2 × H(8 | 8)`.
//!
//! That counts a hand that draws a third 8 as played like a 16. A player who resplits gives that
//! up, `H(8,8 | 8)`, and gets two new hands for it, `2 × H(8 | 8,8)`. So the sum gains that difference,
//! times the chance that the first hand draws an 8, and again times the chance that the second does
//! when the first didn't. A fourth hand adds more such terms.
//!
//! [`terms`] lists them all, [`values`](mod@values) works out each `H`, and [`limits`] picks the number of hands
//! that is best.

mod limits;
mod single_hand;
mod terms;
mod values;

use super::player::Link;
use crate::maths::rule_table::State;
pub(crate) use limits::HandLimits;
pub(super) use single_hand::SingleHand;
pub(super) use terms::{CardOrder, single_hands};
pub(super) use values::values;

/// One pair's split.
pub(super) struct Split {
    pub pair: State,
    /// How many hands the player holds before it.
    pub hands_held: usize,
    /// Whether the player has no choice of how far to resplit, by the rule or by a fixed strategy.
    pub must_resplit: bool,
    pub terms: Vec<Term>,
}

/// One hand of the sum, with its place in the graph.
pub(super) struct Term {
    pub hand: SingleHand,
    pub link: Link,
}

impl Split {
    /// The terms that it would have with no resplit.
    pub fn first_two_hands(&self) -> impl Iterator<Item = &Term> {
        let terms = self.terms.iter();
        terms.filter(|term| term.hand.hands_needed == self.hands_held + 1)
    }
}
