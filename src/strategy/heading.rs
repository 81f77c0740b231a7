//! The headings of a strategy chart.

use std::fmt;

use strum::EnumCount;

use crate::table::{Hand, Rank, Score};

/// One more than the highest total that has a heading of its own.
const TOTALS: usize = Score::BEST as usize + 2;

/// A row of a [`Chart`](crate::Chart): the player's hand. It displays as its total or its rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Row {
    /// A total with no card counting high.
    Hard(u8),
    /// A total that can still drop.
    Soft(u8),
    /// Two cards of this rank, or of one worth the same.
    Pair(Rank),
}

impl Row {
    pub(super) const COUNT: usize = 2 * TOTALS + Rank::COUNT;

    pub(crate) fn by_total(hand: &Hand) -> Self {
        let score = hand.score();
        if score.is_soft() { Self::Soft(score.total()) } else { Self::Hard(score.total()) }
    }

    /// The index of the row for `score`, found without a branch.
    #[inline]
    pub(super) fn index_by_total(score: Score) -> usize {
        usize::from(score.is_soft()) * TOTALS + total_index(score.total())
    }

    /// The place in a chart's order, below `COUNT`.
    pub(super) fn index(self) -> usize {
        match self {
            Self::Hard(total) => total_index(total),
            Self::Soft(total) => TOTALS + total_index(total),
            Self::Pair(rank) => 2 * TOTALS + ace_last(rank),
        }
    }

    /// `hard`, `soft` or `pairs`.
    #[cfg(feature = "cli")]
    pub(crate) fn section(self) -> &'static str {
        match self {
            Self::Hard(_) => "hard",
            Self::Soft(_) => "soft",
            Self::Pair(_) => "pairs",
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hard(total) | Self::Soft(total) => total.fmt(f),
            Self::Pair(rank) => rank.fmt(f),
        }
    }
}

/// A column of a [`Chart`](crate::Chart): what the dealer shows. It displays as `10`, `A` or `S17`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Column {
    /// One card of this rank, or of one worth the same.
    Up(Rank),
    /// Two cards with this hard total. A dealer who shows no card has a hard 0.
    Hard(u8),
    /// Two cards with this soft total.
    Soft(u8),
}

impl Column {
    pub(super) const COUNT: usize = Row::COUNT;

    /// The place in a chart's order, below `COUNT`.
    pub(super) fn index(self) -> usize {
        match self {
            Self::Hard(total) => Row::Hard(total).index(),
            Self::Soft(total) => Row::Soft(total).index(),
            Self::Up(rank) => Row::Pair(rank).index(),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Up(rank) => rank.fmt(f),
            Self::Hard(total) => total.fmt(f),
            Self::Soft(total) => f.pad(&format!("S{total}")),
        }
    }
}

fn total_index(total: u8) -> usize {
    usize::from(total).min(TOTALS - 1)
}

fn ace_last(rank: Rank) -> usize {
    (rank as usize).wrapping_sub(1).min(Rank::COUNT - 1)
}
