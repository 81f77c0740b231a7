//! The votes for one cell, and the exceptions that they call for.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::cell::{Cell, Exception, Ranking, Suits, When};
use super::{Column, Layout, Row, TypicalHands};
use crate::maths::exact::Decision;
use crate::model::{Rank, Suit};

/// An exception for a number of cards must add this much to the game's return. The rest are freak
/// hands, which would only clutter the chart.
const WORTH_A_NOTE: f64 = 3e-7;
/// Values that differ by less than this differ only by rounding.
const ROUNDING: f64 = 1e-10;

#[derive(Default)]
pub(super) struct CellHands {
    typical: TypicalHands,
    by_size: BTreeMap<usize, TypicalHands>,
    /// Two-card hands by their ranks, and then by the suit that they share, if any.
    by_cards: BTreeMap<[Rank; 2], BTreeMap<Option<Suit>, TypicalHands>>,
}

impl CellHands {
    pub fn add(&mut self, layout: &Layout, row: Row, decision: &Decision<'_>) {
        self.typical.add(row, decision, 0.0);
        self.by_size
            .entry(decision.hand.size())
            .or_default()
            .add(row, decision, 0.0);
        if let Some(ranks) = layout
            .ranks(decision.hand)
            .filter(|_| layout.kinds.reads.reads_suits())
            && decision.hand.is_pair() == matches!(row, Row::Pair(_))
        {
            self.by_cards
                .entry(ranks)
                .or_default()
                .entry(decision.hand.suit())
                .or_default()
                .add(row, decision, 0.0);
        }
    }

    /// The cell, with exceptions for the number of cards if the rule `rewards_size`.
    pub fn cell(&self, row: Row, column: Column, rewards_size: bool) -> Option<Cell> {
        let mut cell = Cell {
            row,
            column,
            ranking: self.typical.ranking()?,
            exceptions: Vec::new(),
        };
        for (&size, vote) in self
            .by_size
            .iter()
            .filter(|&(&size, _)| rewards_size && size > 2)
        {
            let so_far = cell
                .exceptions
                .last()
                .map_or(&cell.ranking, |last| &last.ranking);
            if vote.loss(so_far) > WORTH_A_NOTE {
                cell.exceptions
                    .extend(vote.ranking().map(|ranking| Exception {
                        when: When::Cards(size),
                        ranking,
                    }));
            }
        }
        for (&ranks, votes) in self
            .by_cards
            .iter()
            .filter(|(_, votes)| suit_matters(votes))
        {
            cell.exceptions
                .extend(suit_exceptions(ranks, votes, &cell.ranking));
        }
        Some(cell)
    }
}

fn suit_matters(votes: &BTreeMap<Option<Suit>, TypicalHands>) -> bool {
    let worth = |vote: &TypicalHands| {
        vote.values.iter().map(|&(_, value)| value).sum::<f64>() / vote.chance
    };
    votes
        .values()
        .map(worth)
        .minmax()
        .into_option()
        .is_some_and(|(low, high)| high - low > ROUNDING)
}

/// The exceptions for two `ranks`, from the widest to the narrowest.
fn suit_exceptions(
    ranks: [Rank; 2],
    votes: &BTreeMap<Option<Suit>, TypicalHands>,
    usual: &Ranking,
) -> Vec<Exception> {
    let rankings = votes
        .iter()
        .filter_map(|(&suit, vote)| Some((suit, vote.ranking()?)))
        .collect_vec();
    let mixed = rankings
        .iter()
        .find(|(suit, _)| suit.is_none())
        .map_or(usual, |(_, ranking)| ranking);
    let suited = rankings
        .iter()
        .filter_map(|(suit, ranking)| Some(((*suit)?, ranking)))
        .collect_vec();
    let agreeing = |ranking: &Ranking| {
        suited
            .iter()
            .filter(|(_, other)| other[0] == ranking[0])
            .count()
    };
    let most = suited
        .iter()
        .map(|&(_, ranking)| ranking)
        .max_by_key(|ranking| agreeing(ranking))
        .unwrap_or(mixed);
    let one_suit = suited
        .iter()
        .map(|&(suit, ranking)| (Suits::Both(suit), ranking, most));
    let all = [(Suits::Any, mixed, usual), (Suits::Same, most, mixed)]
        .into_iter()
        .chain(one_suit);
    all.filter(|(_, ranking, wider)| ranking[0] != wider[0])
        .map(|(suits, ranking, _)| Exception {
            when: When::Holding(ranks, suits),
            ranking: ranking.clone(),
        })
        .collect()
}
