//! Where a hand falls on a strategy chart.

use strum::{EnumCount, VariantArray};

use super::{Column, Row};
use crate::maths::rule_table::Kinds;
use crate::model::{Hand, Points, Rank, Score};
use crate::rule::{Deal, Referee};

/// How hands map to rows and columns.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub kinds: Kinds,
    /// For each rank, the one that heads its row or column.
    heads: [Rank; Rank::COUNT],
    points: [Points; Rank::COUNT],
    target: u8,
    /// Whether the columns are the dealer's first card, rather than totals.
    pub goes_by_first_card: bool,
}

impl Layout {
    pub fn new(referee: &Referee<'_>, kinds: &Kinds) -> Self {
        let head = |rank: Rank| {
            if referee.deck().holds(rank) {
                return kinds.sample(kinds.of(rank));
            }
            // A rank that the deck lacks goes with one of equal points, as a 10 does with a Spanish jack.
            let mut in_deck = referee.deck().ranks();
            let alike = in_deck.find(|&other| referee.points(other) == referee.points(rank));
            alike.unwrap_or(rank)
        };
        Self {
            kinds: kinds.clone(),
            points: std::array::from_fn(|rank| referee.points(Rank::VARIANTS[rank])),
            target: referee.target(),
            heads: std::array::from_fn(|rank| head(Rank::VARIANTS[rank])),
            goes_by_first_card: referee.opening().count(Deal::Up) == 1,
        }
    }

    pub fn head(&self, rank: Rank) -> Rank {
        self.heads[rank as usize]
    }

    /// `row` as the chart heads it.
    pub fn headed_row(&self, row: Row) -> Row {
        match row {
            Row::Pair(rank) => Row::Pair(self.head(rank)),
            total => total,
        }
    }

    /// The row for the total of two cards.
    pub fn total_of(&self, [first, second]: [Rank; 2]) -> Row {
        let score = Score::zero(self.target)
            .plus(self.points[first as usize])
            .plus(self.points[second as usize]);
        Row::of_score(score)
    }

    /// The row for the total of the hands in `row`, such as hard 16 for 8,8.
    pub fn total_row(&self, row: Row) -> Row {
        match row {
            Row::Pair(rank) => self.total_of([rank, rank]),
            total => total,
        }
    }

    pub fn headed_column(&self, column: Column) -> Column {
        match column {
            Column::Up(rank) => Column::Up(self.head(rank)),
            total => total,
        }
    }

    /// `row` as a person would name it. Where a jack heads the ten-point cards only because the deck
    /// has no 10, that is still the row for 10.
    #[cfg(feature = "cli")]
    pub fn spoken_row(&self, row: Row) -> Row {
        match row {
            Row::Pair(rank) => Row::Pair(self.spoken_rank(rank)),
            total => total,
        }
    }

    #[cfg(feature = "cli")]
    pub fn spoken_column(&self, column: Column) -> Column {
        match column {
            Column::Up(rank) => Column::Up(self.spoken_rank(rank)),
            total => total,
        }
    }

    #[cfg(feature = "cli")]
    pub fn spoken_rank(&self, rank: Rank) -> Rank {
        if rank == self.head(Rank::Ten) {
            Rank::Ten
        } else {
            rank
        }
    }

    /// The heads of a two-card hand's ranks, lower first.
    pub fn ranks(&self, hand: &Hand) -> Option<[Rank; 2]> {
        let [first, second] = hand.cards() else {
            return None;
        };
        let mut heads = [self.head(first.rank()), self.head(second.rank())];
        heads.sort_unstable();
        Some(heads)
    }

    pub fn pair_row(&self, hand: &Hand) -> Option<Row> {
        let [lower, _] = self.ranks(hand)?;
        hand.is_pair().then_some(Row::Pair(lower))
    }

    /// The rows that `hand` is in: that of its total, and for a pair its own too.
    pub fn rows(&self, hand: &Hand) -> impl Iterator<Item = Row> + use<> {
        [Row::by_total(hand)].into_iter().chain(self.pair_row(hand))
    }

    pub fn column(&self, dealer: &Hand) -> Column {
        let score = dealer.score();
        match dealer.cards().first() {
            Some(first) if self.goes_by_first_card => Column::Up(self.head(first.rank())),
            _ if score.is_soft() => Column::Soft(score.total()),
            // Every bust shares one column.
            _ => Column::Hard(score.total().min(score.target() + 1)),
        }
    }
}
