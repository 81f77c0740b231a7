//! The cards that the dealer may have face down.

use itertools::Itertools;

use crate::maths::tables::{Composition, HandId, Kind, Tables};
use crate::rule::RuleError;

/// Every sequence of face-down cards. With no hole card, that is one empty sequence.
pub(in crate::maths::exact) struct Hole {
    /// Those that the peek finds to be a blackjack.
    pub blackjacks: Vec<Vec<Kind>>,
    pub others: Vec<Vec<Kind>>,
}

impl Hole {
    pub fn new(
        tables: &mut Tables<'_>,
        dealer: HandId,
        cards: usize,
        peeks: bool,
    ) -> Result<Self, RuleError> {
        let mut hole = Self {
            blackjacks: Vec::new(),
            others: Vec::new(),
        };
        for kinds in std::iter::repeat_n(tables.kinds.iter(), cards).multi_cartesian_product() {
            let whole = tables.dealer_draws_all(dealer, &kinds, Composition::EMPTY)?;
            if peeks && tables.dealers[whole].is_blackjack() {
                hole.blackjacks.push(kinds);
            } else {
                hole.others.push(kinds);
            }
        }
        Ok(hole)
    }
}
