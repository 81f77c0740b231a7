//! What must be known of a game to read a chart for it.

use itertools::Itertools;

use crate::app::reports::chart_file::Label;
use crate::app::rulebook::{Fact, Findings};
use crate::maths::OddsError;
use crate::maths::rule_table::RuleTable;
use crate::maths::strategy::{CardLimits, Cell, Chart, Column, Row, Sheet, When};
use crate::model::Rank;
use crate::rule::Referee;

pub(super) struct GameFacts<'a> {
    /// Our own chart, which has every row and column that a file can fill.
    pub ours: &'a Chart,
    referee: &'a Referee<'a>,
    columns: Vec<Column>,
    card_limits: CardLimits,
    /// Whether a hand may double after a split, which tables call DAS.
    pub has_das: bool,
    pub has_insurance: bool,
}

impl<'a> GameFacts<'a> {
    pub fn new(ours: &'a Chart, referee: &'a Referee<'a>) -> Result<Self, OddsError> {
        let table = RuleTable::new(referee)?;
        let found = Findings::in_table(&table, referee);
        Ok(Self {
            ours,
            referee,
            columns: ours.columns(),
            card_limits: CardLimits::new(&table),
            has_das: found.facts.contains(&Fact::DoubleAfterSplit(true)),
            has_insurance: found.has_insurance(),
        })
    }

    pub fn target(&self) -> u8 {
        self.referee.target()
    }

    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// Whether `count` is more than half of the game's columns.
    pub fn is_most_columns(&self, count: usize) -> bool {
        2 * count > self.columns.len()
    }

    pub fn rows_on(&self, sheet: Sheet) -> impl Iterator<Item = Row> {
        self.ours.cells_on(sheet).map(Cell::row).dedup()
    }

    /// The rank that stands for `rank` on the chart, as 10 does for a king.
    pub fn head(&self, rank: Rank) -> Rank {
        self.ours.layout.head(rank)
    }

    /// Two cards as an exception knows them: by their heads, the lower first.
    pub fn holding(&self, cards: [Rank; 2]) -> [Rank; 2] {
        let mut heads = cards.map(|rank| self.head(rank));
        heads.sort();
        heads
    }

    /// The row for the total of two cards.
    pub fn total_of(&self, cards: [Rank; 2]) -> Row {
        self.ours.layout.total_of(cards)
    }

    /// The total of a hand of `row`.
    pub fn points_in(&self, row: Row) -> u8 {
        match row {
            Row::Hard(total) | Row::Soft(total) => total,
            Row::Pair(rank) => self.points_in(self.total_of([rank, rank])),
        }
    }

    /// Whether charts leave `row` out, because nobody needs telling. With a target of 21, these are
    /// hard 8 and below, hard 18 and up, soft 12 and soft 20.
    pub fn is_obvious(&self, row: Row) -> bool {
        match row {
            Row::Hard(total) => total <= 8 || total >= self.target().saturating_sub(3),
            Row::Soft(total) => total == 12 || total == self.target().saturating_sub(1),
            Row::Pair(_) => false,
        }
    }

    /// Whether `row` is for 21, or whatever else the target is.
    pub fn is_on_target(&self, row: Row) -> bool {
        row == Row::Hard(self.target()) || row == Row::Soft(self.target())
    }

    /// Whether a hand of the row could meet the label's exception, if it has one.
    pub fn can_happen(&self, label: Label) -> bool {
        match label.when {
            None => true,
            Some(When::Cards(least)) => {
                least <= 2 || self.card_limits.has_hand(label.sheet, label.row, least)
            }
            // A hand that has doubled has a third card.
            Some(When::Holding(..)) if label.sheet.doubles > 0 => false,
            Some(When::Holding(cards, _)) => self.can_make(cards, label.row),
        }
    }

    fn can_make(&self, cards: [Rank; 2], row: Row) -> bool {
        let are_dealt = cards.iter().all(|&rank| self.referee.deck().holds(rank));
        match row {
            Row::Pair(rank) => are_dealt && cards == [rank, rank],
            total => are_dealt && self.total_of(cards) == total,
        }
    }
}
