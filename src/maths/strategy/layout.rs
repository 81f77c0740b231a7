//! Where a hand falls on a strategy chart.

use strum::{EnumCount, VariantArray};

use super::{Column, Row};
use crate::maths::tables::{Kinds, Tables};
use crate::model::{Hand, Rank};
use crate::rule::Deal;

/// How hands map to rows and columns.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub kinds: Kinds,
    /// For each rank, the one that heads its row or column.
    heads: [Rank; Rank::COUNT],
    up_cards: usize,
}

impl Layout {
    pub fn new(tables: &Tables<'_>) -> Self {
        let (referee, kinds) = (tables.referee, &tables.kinds);
        // A rank that the deck lacks goes with one of equal points, as a 10 does with a Spanish jack.
        let head = |rank: Rank| {
            let alike = referee
                .deck()
                .ranks()
                .find(|&other| referee.points(other) == referee.points(rank));
            if referee.deck().holds(rank) {
                kinds.sample(kinds.of(rank))
            } else {
                alike.unwrap_or(rank)
            }
        };
        let heads = std::array::from_fn(|rank| head(Rank::VARIANTS[rank]));
        Self {
            kinds: kinds.clone(),
            heads,
            up_cards: referee.opening().count(Deal::Up),
        }
    }

    pub fn head(&self, rank: Rank) -> Rank {
        self.heads[rank as usize]
    }

    /// `row` and `column` as the chart heads them.
    pub fn headed(&self, row: Row, column: Column) -> (Row, Column) {
        let row = if let Row::Pair(rank) = row {
            Row::Pair(self.head(rank))
        } else {
            row
        };
        (
            row,
            if let Column::Up(rank) = column {
                Column::Up(self.head(rank))
            } else {
                column
            },
        )
    }

    /// The heads of a two-card hand's ranks, lower first.
    pub fn ranks(&self, hand: &Hand) -> Option<[Rank; 2]> {
        let [first, second] = <[_; 2]>::try_from(hand.cards())
            .ok()?
            .map(|card| self.head(card.rank()));
        Some([first.min(second), first.max(second)])
    }

    pub fn pair_row(&self, hand: &Hand) -> Option<Row> {
        self.ranks(hand)
            .filter(|_| hand.is_pair())
            .map(|[lower, _]| Row::Pair(lower))
    }

    /// The rows that `hand` has a say in.
    pub fn rows(&self, hand: &Hand) -> impl Iterator<Item = Row> + use<> {
        [Row::by_total(hand)].into_iter().chain(self.pair_row(hand))
    }

    pub fn column(&self, dealer: &Hand) -> Column {
        let score = dealer.score();
        match dealer.cards() {
            [first, ..] if self.up_cards == 1 => Column::Up(self.head(first.rank())),
            _ if score.is_soft() => Column::Soft(score.total()),
            _ => Column::Hard(score.total().min(score.target() + 1)),
        }
    }
}
