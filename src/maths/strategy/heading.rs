//! The headings of a strategy chart.

use std::fmt;

use crate::maths::FreeShare;
use crate::model::{Hand, Rank, Score};

/// One of a chart's grids. Most games have only the main one, which is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Sheet {
    /// How often its hands have doubled.
    pub doubles: u8,
    /// Whether the house put up all of their stake.
    pub is_free: bool,
}

impl Sheet {
    pub const MAIN: Self = Self {
        doubles: 0,
        is_free: false,
    };

    pub fn of(hand: &Hand, free: FreeShare) -> Self {
        Self {
            doubles: hand.doubles(),
            is_free: free.is_whole(),
        }
    }
}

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
    pub(crate) fn by_total(hand: &Hand) -> Self {
        Self::of_score(hand.score())
    }

    pub(crate) fn of_score(score: Score) -> Self {
        if score.is_soft() {
            Self::Soft(score.total())
        } else {
            Self::Hard(score.total())
        }
    }

    pub(crate) fn order(self) -> Order {
        match self {
            Self::Hard(total) => Order::Hard(total),
            Self::Soft(total) => Order::Soft(total),
            Self::Pair(rank) => Order::of_rank(rank),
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

/// A column of a [`Chart`](crate::Chart): what the dealer shows. It displays as `10`, `A` or `S17`,
/// and as `any` for a dealer who shows no card.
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
    pub(crate) const NO_CARD: Self = Self::Hard(0);

    pub(crate) fn order(self) -> Order {
        match self {
            Self::Hard(total) => Order::Hard(total),
            Self::Soft(total) => Order::Soft(total),
            Self::Up(rank) => Order::of_rank(rank),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NO_CARD => f.pad("any"),
            Self::Up(rank) => rank.fmt(f),
            Self::Hard(total) => total.fmt(f),
            Self::Soft(total) => f.pad(&format!("S{total}")),
        }
    }
}

/// The place of a row or a column. Hard totals sort first, then soft ones, then ranks with the ace last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Order {
    Hard(u8),
    Soft(u8),
    Rank(Rank),
    Ace,
}

impl Order {
    fn of_rank(rank: Rank) -> Self {
        if rank == Rank::Ace {
            Self::Ace
        } else {
            Self::Rank(rank)
        }
    }
}
