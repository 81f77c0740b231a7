//! The hands that fall in one cell of a chart, and the move and exceptions that they call for.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::cell::{Cell, Exception, Ranking, Suits, When};
use super::{Column, Layout, Row, TypicalHands};
use crate::maths::exact::Decision;
use crate::model::{Rank, Suit};

/// An exception for a number of cards must add this much to the game's return. The rest are freak
/// hands, which would only clutter the chart.
const WORTH_A_NOTE: f64 = 3e-7;
/// Sums of values that differ by less than this differ only by rounding.
const SAME_SUM: f64 = 1e-10;

#[derive(Default)]
pub(super) struct CellHands {
    typical: TypicalHands,
    by_size: BTreeMap<usize, TypicalHands>,
    /// The hands of two cards, if the rule reads suits.
    by_ranks: BTreeMap<[Rank; 2], BySuit>,
}

/// Hands of the same two ranks, by the suit that their cards share, if any.
#[derive(Default)]
struct BySuit(BTreeMap<Option<Suit>, TypicalHands>);

impl CellHands {
    pub fn add(&mut self, layout: &Layout, row: Row, decision: &Decision<'_>) {
        let hand = decision.hand;
        let one = TypicalHands::one(row, decision);
        self.typical.add(&one);
        self.by_size.entry(hand.size()).or_default().add(&one);

        // A pair also counts towards its total's row, but its exceptions belong in its own.
        let is_its_own_row = hand.is_pair() == matches!(row, Row::Pair(_));
        if layout.kinds.reads.reads_suits()
            && is_its_own_row
            && let Some(ranks) = layout.ranks(hand)
        {
            let by_suit = self.by_ranks.entry(ranks).or_default();
            by_suit.0.entry(hand.suit()).or_default().add(&one);
        }
    }

    /// The cell, with exceptions for the number of cards if the rule `rewards_size`.
    pub fn cell(&self, row: Row, column: Column, rewards_size: bool) -> Option<Cell> {
        let ranking = self.typical.ranking()?;
        let mut exceptions = Vec::new();
        if rewards_size {
            exceptions = self.size_exceptions(&ranking);
        }
        for (&ranks, by_suit) in &self.by_ranks {
            if by_suit.does_suit_matter() {
                exceptions.extend(by_suit.exceptions(ranks, &ranking));
            }
        }
        Some(Cell {
            row,
            column,
            ranking,
            exceptions,
        })
    }

    /// One for each size at which the moves so far would lose enough.
    fn size_exceptions(&self, usual: &Ranking) -> Vec<Exception> {
        let mut exceptions: Vec<Exception> = Vec::new();
        for (&size, hands) in self.by_size.range(3..) {
            let so_far = exceptions.last().map_or(usual, |last| &last.ranking);
            if hands.loss(so_far) > WORTH_A_NOTE
                && let Some(ranking) = hands.ranking()
            {
                let when = When::Cards(size);
                exceptions.push(Exception { when, ranking });
            }
        }
        exceptions
    }
}

impl BySuit {
    fn does_suit_matter(&self) -> bool {
        // If any move's value differs, so does the sum of them all.
        let sum_of_values = |hands: &TypicalHands| {
            hands
                .mean_values()
                .iter()
                .map(|(_, value)| value)
                .sum::<f64>()
        };
        match self.0.values().map(sum_of_values).minmax().into_option() {
            Some((lowest, highest)) => highest - lowest > SAME_SUM,
            None => false,
        }
    }

    /// The exceptions for two `ranks`: in any suits, in the same suit, and in each one suit. Each is
    /// made only if its move differs from that of the wider one before it.
    fn exceptions(&self, ranks: [Rank; 2], usual: &Ranking) -> Vec<Exception> {
        let mut mixed = usual.clone();
        let mut suited: Vec<(Suit, Ranking)> = Vec::new();
        for (&suit, hands) in &self.0 {
            match (suit, hands.ranking()) {
                (None, Some(ranking)) => mixed = ranking,
                (Some(suit), Some(ranking)) => suited.push((suit, ranking)),
                (_, None) => {}
            }
        }
        let in_most_suits = with_commonest_move(&suited).unwrap_or(&mixed);

        let mut exceptions = Vec::new();
        let mut add_if_other = |suits: Suits, ranking: &Ranking, wider: &Ranking| {
            if ranking[0] != wider[0] {
                exceptions.push(Exception {
                    when: When::Holding(ranks, suits),
                    ranking: ranking.clone(),
                });
            }
        };
        add_if_other(Suits::Any, &mixed, usual);
        add_if_other(Suits::Same, in_most_suits, &mixed);
        for (suit, ranking) in &suited {
            add_if_other(Suits::Both(*suit), ranking, in_most_suits);
        }
        exceptions
    }
}

/// A ranking whose best move is that of the most suits.
fn with_commonest_move(suited: &[(Suit, Ranking)]) -> Option<&Ranking> {
    let rankings = || suited.iter().map(|(_, ranking)| ranking);
    rankings().max_by_key(|one| rankings().filter(|other| other[0] == one[0]).count())
}
