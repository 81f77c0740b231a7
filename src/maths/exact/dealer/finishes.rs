//! How a dealer finishes who has no player to beat.

use super::{DealerTurn, Endings};
use crate::maths::exact::{OverBudget, Solver};
use crate::maths::rule_table::{Composition, HandId, Kind};
use crate::model::Hand;

impl Solver<'_> {
    /// The kinds that the dealer's first card can have.
    pub fn kinds_left(&self) -> impl Iterator<Item = Kind> {
        let kinds = self.table.kinds().iter();
        kinds.filter(|&kind| self.shoe.count(kind) > 0.0)
    }

    /// Each hand that a dealer can stand on whose first card is of this `kind`, with its chance.
    pub fn dealer_finishes(&self, kind: Kind) -> Result<Vec<(&Hand, f64)>, OverBudget> {
        let table = self.table;
        let shoe = self.shoe.less(Composition::one(kind));
        let first = table.dealer_with(HandId::EMPTY, &[kind], Composition::EMPTY);
        let other_cards = table.sequences(table.opening().dealer_cards() - 1);
        let stands = |dealer| table.dealer_hits(dealer) == Some(false);
        let turn = DealerTurn::new(table, first, Composition::EMPTY, &other_cards, stands);

        let mut chances = vec![0.0; turn.last_hands.len()];
        for ending in Endings::new(table, &shoe, &turn, &other_cards, &self.budget)?.0 {
            chances[ending.last_hand] += ending.chance(&shoe);
        }
        let hands = turn.last_hands.iter().map(|&hand| &table.dealers()[hand]);
        Ok(hands.zip(chances).collect())
    }
}
