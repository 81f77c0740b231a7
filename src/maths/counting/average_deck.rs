//! The deck that has one true count on average.

use super::Scale;
use super::deck_values::DeckValues;
use super::scale::CARDS_IN_A_DECK;
use crate::maths::OddsError;
use crate::maths::exact::{Unseen, solve};
use crate::maths::rule_table::{Composition, RuleTable};
use crate::maths::strategy::Layout;

pub(super) struct AverageDeck<'t> {
    table: &'t RuleTable,
    unseen: Unseen,
    running_count: f64,
    /// The mean tag of each kind's ranks.
    tags: Vec<f64>,
}

impl<'t> AverageDeck<'t> {
    /// The deck for a true `count`, in which each rank is short in proportion to its tag.
    ///
    /// If a rank with tag t has lost the share s × t of its cards, the running count is s × Σ t² over
    /// the deck, and the true count is s × 52 × the mean of t². That gives s. The scale's tags sum to 0
    /// over a full deck, so the count of the cards that are gone is minus that of those left.
    pub fn new(table: &'t RuleTable, scale: Scale, count: f64) -> Self {
        let deck = table.deck();
        let short_per_tag = count / (CARDS_IN_A_DECK as f64 * scale.size(deck).powi(2));
        let mut unseen = Unseen::full(deck);
        let mut running_count = 0.0;
        for rank in deck.ranks() {
            unseen.add_rank(
                rank,
                -short_per_tag * scale.tag(rank) * unseen.of_rank(rank),
            );
            running_count -= scale.tag(rank) * unseen.of_rank(rank);
        }
        let mean_tag = |kind| {
            let ranks = deck.ranks().filter(|&rank| table.kinds().of(rank) == kind);
            let tags: Vec<f64> = ranks.map(|rank| scale.tag(rank)).collect();
            tags.iter().sum::<f64>() / tags.len() as f64
        };
        Self {
            table,
            unseen,
            running_count,
            tags: table.kinds().iter().map(mean_tag).collect(),
        }
    }

    /// Solves the game on this deck.
    pub fn values(&self, layout: &Layout) -> Result<DeckValues, OddsError> {
        let solved = solve(self.table, &self.unseen, |solver| {
            DeckValues::new(solver, layout, &|gone| self.count_after(gone))
        })?;
        Ok(solved.value)
    }

    /// The true count once these cards are gone.
    fn count_after(&self, gone: Composition) -> f64 {
        let tags_and_cards = self.tags.iter().zip(gone.counts());
        let seen: f64 = tags_and_cards
            .map(|(tag, cards)| tag * f64::from(cards))
            .sum();
        let cards_left = self.unseen.total() - f64::from(gone.size());
        CARDS_IN_A_DECK as f64 * (self.running_count + seen) / cards_left
    }
}
