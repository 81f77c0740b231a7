//! Where a hand falls on a strategy chart.

use strum::EnumCount;

use super::{Column, Row};
use crate::table::{Card, Hand, Rank, Score};

/// How hands map to rows and columns.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    /// For each rank, the one that heads its row or column.
    pub(super) samples: [Rank; Rank::COUNT],
    pub(super) up_cards: usize,
}

impl Layout {
    #[inline]
    pub(super) fn index(&self, row: Row, column: Column) -> usize {
        let row = if let Row::Pair(rank) = row { Row::Pair(self.samples[rank as usize]) } else { row };
        let column =
            if let Column::Up(rank) = column { Column::Up(self.samples[rank as usize]) } else { column };
        row.index() * Column::COUNT + column.index()
    }

    #[inline]
    fn sample(&self, card: &Card) -> Rank {
        self.samples[card.rank() as usize]
    }

    #[inline]
    pub(super) fn pair_row(&self, hand: &Hand) -> Option<Row> {
        hand.is_pair()
            .then(|| hand.unwatched_cards().iter().map(|card| self.sample(card)).min().map(Row::Pair))?
    }

    #[inline]
    pub(super) fn column(&self, dealer: &Hand) -> Column {
        match dealer.unwatched_cards() {
            [first, ..] if self.up_cards == 1 => Column::Up(self.sample(first)),
            _ if dealer.score().is_soft() => Column::Soft(dealer.score().total()),
            _ => Column::Hard(dealer.score().total().min(Score::BEST + 1)),
        }
    }
}
