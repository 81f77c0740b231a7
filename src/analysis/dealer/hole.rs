//! The cards that the dealer may have face down.

use itertools::Itertools;

use crate::analysis::hands::{HandId, Hands};
use crate::analysis::kinds::{Kind, Pile};
use crate::rule::RuleError;

/// Every sequence of face-down cards. With no hole card, that is one empty sequence.
pub(in crate::analysis) struct Hole {
    /// Those that the peek finds to be a blackjack.
    pub blackjacks: Vec<Vec<Kind>>,
    pub others: Vec<Vec<Kind>>,
}

impl Hole {
    pub fn new(hands: &mut Hands<'_>, dealer: HandId, cards: usize, peeks: bool) -> Result<Self, RuleError> {
        let mut hole = Self { blackjacks: Vec::new(), others: Vec::new() };
        for kinds in std::iter::repeat_n(hands.kinds.iter(), cards).multi_cartesian_product() {
            let whole = hands.draw_all(dealer, &kinds, Pile::EMPTY)?;
            if peeks && hands[whole].is_blackjack() {
                hole.blackjacks.push(kinds);
            } else {
                hole.others.push(kinds);
            }
        }
        Ok(hole)
    }
}
