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

    /// The moves for the hands that `when` describes, or for the cell's usual hands.
    #[cfg(feature = "cli")]
    pub(crate) fn ranking_when(&self, when: Option<When>) -> &Ranking {
        let exception = match when {
            None => None,
            Some(When::Cards(size)) => self.exception(size, None, None),
            Some(When::Holding(ranks, Suits::Any)) => self.exception(2, Some(ranks), None),
            Some(When::Holding(ranks, Suits::Both(suit))) => {
                self.exception(2, Some(ranks), Some(suit))
            }
            // No one suit can stand for them all, since it may have an exception of its own.
            Some(suited @ When::Holding(ranks, Suits::Same)) => {
                let own = self.exceptions.iter().find(|own| own.when == suited);
                own.or_else(|| self.exception(2, Some(ranks), None))
            }
        };
        exception.map_or(&self.ranking, |exception| &exception.ranking)
    }

    /// Whether every hand of this many `cards` is played by an exception.
    pub(crate) fn has_exception_for(&self, cards: usize) -> bool {
        self.exception(cards, None, None).is_some()
    }

    /// The exception for a hand of `size` cards, which has these `ranks` if it is two.
    pub(super) fn exception(
        &self,
        size: usize,
        ranks: Option<[Rank; 2]>,
        suit: Option<Suit>,
    ) -> Option<&Exception> {
        let mut exceptions = self.exceptions.iter();
        exceptions.rfind(|exception| exception.when.fits(size, ranks, suit))
    }
}

impl When {
    /// `suit` is the one that the hand's cards share, if any.
    pub(crate) fn fits(self, size: usize, ranks: Option<[Rank; 2]>, suit: Option<Suit>) -> bool {
        match self {
            Self::Cards(least) => size >= least,
            Self::Holding(wanted, _) if ranks != Some(wanted) => false,
            Self::Holding(_, Suits::Any) => true,
            Self::Holding(_, Suits::Same) => suit.is_some(),
            Self::Holding(_, Suits::Both(wanted)) => suit == Some(wanted),
        }
    }
}

#[cfg(feature = "cli")]
impl Exception {
    pub fn otherwise(&self) -> Option<Action> {
        otherwise(&self.ranking)
    }
}

/// As much of `ranking` as a chart prints: the best move, and any to make where it isn't allowed.
#[cfg(feature = "cli")]
pub(crate) fn first_choices(ranking: &[Action]) -> Vec<Action> {
    let mut moves = vec![ranking[0]];
    moves.extend(otherwise(ranking));
    moves
}

/// Whether some hands of a cell can make this move and others can't, so that it needs a second choice.
pub(crate) fn may_be_barred(action: Action) -> bool {
    matches!(action, Action::Double | Action::Surrender)
}

fn otherwise(ranking: &[Action]) -> Option<Action> {
    if !may_be_barred(ranking[0]) {
        return None;
    }
    ranking
        .iter()
        .copied()
        .find(|&action| !may_be_barred(action))
}
