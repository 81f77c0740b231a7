//! One tip, and the hands that it fits.

use crate::maths::Choice;
use crate::maths::strategy::{Column, Layout, Row, Sheet, Suits, When};
use crate::model::{Rank, Suit};
use crate::rule::Action;

/// One move, for some rows of a chart against some of its columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tip {
    pub action: Action,
    pub scope: Scope,
    /// In the chart's order, and all of one section: hard, soft or pairs.
    pub rows: Vec<Row>,
    /// In the chart's order.
    pub against: Vec<Column>,
    /// The move that all of its hands would rather make, if it is only for when that isn't allowed.
    pub in_place_of: Option<Action>,
}

/// The hands that a tip is meant for. These sort from the general to the particular.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Scope {
    pub sheet: Sheet,
    /// The cards that a hand must hold, if the tip is an exception.
    pub when: Option<When>,
}

/// As much of a hand as a chart can tell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ChartedHand {
    pub sheet: Sheet,
    pub total: Row,
    /// The row of a pair that may be split.
    pub pair: Option<Row>,
    pub column: Column,
    size: usize,
    /// Those of a hand of two cards, lower first.
    ranks: Option<[Rank; 2]>,
    /// The one that all of its cards share, if any.
    suit: Option<Suit>,
}

impl Tip {
    /// A pair fits the tips for its total too.
    pub fn fits(&self, hand: &ChartedHand) -> bool {
        self.against.contains(&hand.column) && self.fits_against_some_column(hand)
    }

    pub fn fits_against_some_column(&self, hand: &ChartedHand) -> bool {
        let has_the_row = |row: &Row| *row == hand.total || Some(*row) == hand.pair;
        self.rows.iter().any(has_the_row) && self.scope.covers(hand)
    }

    pub fn is_for_pairs(&self) -> bool {
        matches!(self.rows[0], Row::Pair(_))
    }
}

impl Scope {
    /// Every hand that hasn't doubled. A hand on a free stake uses these tips too, and has its own only where it differs.
    pub const ORDINARY: Self = Self {
        sheet: Sheet::MAIN,
        when: None,
    };

    fn covers(self, hand: &ChartedHand) -> bool {
        if self == Self::ORDINARY {
            return hand.sheet.doubles == 0;
        }
        let has_the_cards = |when: When| when.fits(hand.size, hand.ranks, hand.suit);
        self.sheet == hand.sheet && self.when.is_none_or(has_the_cards)
    }
}

impl ChartedHand {
    pub fn of(choice: &Choice<'_>, layout: &Layout) -> Self {
        let hand = choice.hand;
        Self {
            sheet: Sheet::of(hand, choice.free),
            total: Row::by_total(hand),
            pair: layout.pair_row(hand).filter(|_| choice.goes_by_pair()),
            column: layout.column(choice.dealer),
            size: hand.size(),
            ranks: layout.ranks(hand),
            suit: hand.suit(),
        }
    }

    /// The plainest hand of a `scope` in this row and column.
    pub fn typical(scope: Scope, row: Row, column: Column, layout: &Layout) -> Self {
        let mut hand = Self {
            sheet: scope.sheet,
            total: layout.total_row(row),
            pair: matches!(row, Row::Pair(_)).then_some(row),
            column,
            size: 2,
            ranks: None,
            suit: None,
        };
        match scope.when {
            None => {}
            Some(When::Cards(size)) => hand.size = size,
            Some(When::Holding(ranks, suits)) => {
                hand.ranks = Some(ranks);
                hand.suit = match suits {
                    Suits::Any => None,
                    // Any suit will do: the tips for a single suit are written later.
                    Suits::Same => Some(Suit::Club),
                    Suits::Both(suit) => Some(suit),
                };
            }
        }
        hand
    }
}
