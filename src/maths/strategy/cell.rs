//! One cell of a strategy chart: a move, and any exceptions to it.

use arrayvec::ArrayVec;
use strum::EnumCount;

use super::{Column, Row};
use crate::model::{Rank, Suit};
use crate::rule::Action;

/// Moves from the best down. Never empty.
pub(crate) type Ranking = ArrayVec<Action, { Action::COUNT }>;

/// What a chart says about one row and column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub(crate) row: Row,
    pub(crate) column: Column,
    pub(crate) ranking: Ranking,
    /// The last one that fits a hand is the one that holds.
    pub(crate) exceptions: Vec<Exception>,
}

/// Other moves for some of a cell's hands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exception {
    pub when: When,
    pub ranking: Ranking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum When {
    /// With this many cards or more.
    Cards(usize),
    /// With just these two ranks, lower first.
    Holding([Rank; 2], Suits),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Suits {
    Any,
    Same,
    Both(Suit),
}

impl Cell {
    /// The player's hand.
    pub fn row(&self) -> Row {
        self.row
    }

    /// What the dealer shows.
    pub fn column(&self) -> Column {
        self.column
    }

    /// The best move for the row's two-card hands, weighted by how often they are dealt.
    pub fn best(&self) -> Action {
        self.ranking[0]
    }

    /// What to do instead, where the best move is a double or a surrender that may not be allowed.
    pub fn otherwise(&self) -> Option<Action> {
        otherwise(&self.ranking)
    }

    /// The exception for a hand of `size` cards, which has these `ranks` if it is two.
    pub(super) fn exception(
        &self,
        size: usize,
        ranks: Option<[Rank; 2]>,
        suit: Option<Suit>,
    ) -> Option<&Exception> {
        self.exceptions
            .iter()
            .rfind(|exception| match exception.when {
                When::Cards(least) => size >= least,
                When::Holding(wanted, _) if ranks != Some(wanted) => false,
                When::Holding(_, Suits::Any) => true,
                When::Holding(_, Suits::Same) => suit.is_some(),
                When::Holding(_, Suits::Both(wanted)) => suit == Some(wanted),
            })
    }
}

#[cfg(feature = "cli")]
impl Exception {
    pub fn otherwise(&self) -> Option<Action> {
        otherwise(&self.ranking)
    }
}

fn otherwise(ranking: &[Action]) -> Option<Action> {
    let may_be_barred = |action: &Action| matches!(action, Action::Double | Action::Surrender);
    ranking
        .iter()
        .copied()
        .find(|action| !may_be_barred(action))
        .filter(|_| may_be_barred(&ranking[0]))
}
