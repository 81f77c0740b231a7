//! The strategy chart: one move for each total or pair against each dealer's start.

use std::collections::BTreeMap;

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::cell::{Exception, Suits, When};
use super::heading::Order;
use super::{
    AsFixed, Cell, Column, FixedStrategy, Layout, Needs, Row, Sheet, Strategy, chart_builder,
};
use crate::game::Turn;
use crate::maths::counting::Count;
#[cfg(feature = "cli")]
use crate::maths::exact::solve_roughly;
use crate::maths::exact::{Unseen, solve};
use crate::maths::rule_table::{RuleTable, Side};
use crate::maths::{Caveat, Choice, OddsError, Progress};
use crate::model::{Card, Hand, Look, Rank};
use crate::rule::{Action, Referee, Rule};

/// The best move for each row and column, worked out from a rule. It is also a [`Strategy`], and as
/// one it follows its notes too: on the number of cards, on suits, on free stakes and on doubled hands.
///
/// ```
/// use blackjack::{Action, Chart, Column, Rank, Row, Vegas};
///
/// let chart = Chart::new(&Vegas)?;
/// let cell = chart.cell(Row::Soft(18), Column::Up(Rank::Six)).unwrap();
/// assert_eq!((cell.best(), cell.otherwise()), (Action::Double, Some(Action::Stand)));
/// # Ok::<(), blackjack::OddsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chart {
    pub(crate) layout: Layout,
    cells: BTreeMap<CellKey, Cell>,
    caveat: Option<Caveat>,
}

/// Where a cell is. These sort as a chart is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct CellKey {
    sheet: Sheet,
    row: Order,
    column: Order,
}

impl CellKey {
    fn new(sheet: Sheet, row: Row, column: Column) -> Self {
        Self {
            sheet,
            row: row.order(),
            column: column.order(),
        }
    }
}

impl Chart {
    /// Works out the chart for `rule`.
    pub fn new(rule: &dyn Rule) -> Result<Self, OddsError> {
        Self::after(rule, &[])
    }

    /// Works out the chart afresh for a deck that has lost the `seen` cards.
    pub fn after(rule: &dyn Rule, seen: &[Card]) -> Result<Self, OddsError> {
        Self::showing_progress(rule, seen, &|_| {})
    }

    pub(crate) fn showing_progress(
        rule: &dyn Rule,
        seen: &[Card],
        progress: Progress<'_>,
    ) -> Result<Self, OddsError> {
        let referee = Referee::new(rule)?;
        let unseen = Unseen::after(referee.deck(), seen)?;
        let table = RuleTable::new(&referee)?;
        let chart = Self::from_table(&referee, &table, &unseen, progress)?;
        if chart.cells.is_empty() && seen.len() >= referee.deck().size() {
            return Err(OddsError::Unreachable);
        }
        Ok(chart)
    }

    pub(crate) fn from_table(
        referee: &Referee<'_>,
        table: &RuleTable,
        unseen: &Unseen,
        progress: Progress<'_>,
    ) -> Result<Self, OddsError> {
        let layout = Layout::new(referee, table.kinds());
        let solved = solve(table, unseen, |solver| {
            chart_builder::cells(solver, &layout, progress)
        })?;
        Ok(Self::of_cells(layout, solved.value, solved.caveat))
    }

    /// A quick one, worked out as if no card changed the next. It differs only where two moves are close.
    #[cfg(feature = "cli")]
    pub(crate) fn rough(rule: &dyn Rule) -> Result<Self, OddsError> {
        let referee = Referee::new(rule)?;
        let table = RuleTable::new(&referee)?;
        let layout = Layout::new(&referee, table.kinds());
        let cells = solve_roughly(&table, &Unseen::full(referee.deck()), |solver| {
            chart_builder::cells(solver, &layout, &|_| {})
        })?;
        Ok(Self::of_cells(layout, cells, Some(Caveat::TooManyHands)))
    }

    fn of_cells(layout: Layout, cells: Vec<(Sheet, Cell)>, caveat: Option<Caveat>) -> Self {
        let mut chart = Self {
            layout,
            cells: BTreeMap::new(),
            caveat,
        };
        for (sheet, cell) in cells {
            chart.replace(sheet, cell);
        }
        chart
    }

    /// The cell at this row and column, if that hand ever has a choice.
    pub fn cell(&self, row: Row, column: Column) -> Option<&Cell> {
        self.cell_on(Sheet::MAIN, row, column)
    }

    /// Every cell, row by row: hard totals, then soft ones, then pairs.
    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.cells_on(Sheet::MAIN)
    }

    /// The columns, in order.
    pub fn columns(&self) -> Vec<Column> {
        self.cells()
            .map(Cell::column)
            .unique()
            .sorted_by_key(|column| column.order())
            .collect()
    }

    /// Why the chart is only an estimate, if it is.
    pub fn caveat(&self) -> Option<Caveat> {
        self.caveat
    }

    pub(crate) fn cell_on(&self, sheet: Sheet, row: Row, column: Column) -> Option<&Cell> {
        let row = self.layout.headed_row(row);
        let column = self.layout.headed_column(column);
        self.cells.get(&CellKey::new(sheet, row, column))
    }

    pub(crate) fn cells_on(&self, sheet: Sheet) -> impl Iterator<Item = &Cell> {
        let on_sheet = self.cells.iter().filter(move |(key, _)| key.sheet == sheet);
        on_sheet.map(|(_, cell)| cell)
    }

    /// The main sheet, and any others.
    #[cfg(feature = "cli")]
    pub(crate) fn sheets(&self) -> Vec<Sheet> {
        self.cells.keys().map(|key| key.sheet).dedup().collect()
    }

    /// If not, a pair is played as its total, and its row isn't shown.
    #[cfg(feature = "cli")]
    pub(crate) fn has_splits(&self) -> bool {
        self.cells().any(|cell| cell.best() == Action::Split)
    }

    /// Puts in a cell, in place of any that was there.
    pub(crate) fn replace(&mut self, sheet: Sheet, cell: Cell) {
        self.cells
            .insert(CellKey::new(sheet, cell.row, cell.column), cell);
    }

    /// The cell that a choice is played by, with its sheet.
    pub(crate) fn cell_for(&self, choice: &Choice<'_>) -> Option<(Sheet, &Cell)> {
        let sheet = Sheet::of(choice.hand, choice.free);
        let column = self.layout.column(choice.dealer);
        let find = |sheet, row| Some((sheet, self.cell_on(sheet, row, column)?));

        if choice.goes_by_pair()
            && let Some(pair) = self.layout.pair_row(choice.hand)
        {
            // Only the main sheet has pairs. A free one that isn't split goes by its own sheet's total.
            let found = find(Sheet::MAIN, pair);
            let is_split = found.is_some_and(|(_, cell)| cell.best() == Action::Split);
            if sheet == Sheet::MAIN || is_split {
                return found;
            }
        }
        let total = Row::by_total(choice.hand);
        find(sheet, total).or_else(|| find(Sheet::MAIN, total))
    }

    /// The exception of `cell` that holds for a choice, if any.
    pub(crate) fn exception_for<'a>(
        &self,
        cell: &'a Cell,
        choice: &Choice<'_>,
    ) -> Option<&'a Exception> {
        cell.exception(
            choice.hand.size(),
            self.layout.ranks(choice.hand),
            choice.hand.suit(),
        )
    }

    pub(crate) fn ranking_for(&self, choice: &Choice<'_>) -> &[Action] {
        let Some((_, cell)) = self.cell_for(choice) else {
            return &[];
        };
        self.exception_for(cell, choice)
            .map_or(&cell.ranking, |exception| &exception.ranking)
    }
}

impl FixedStrategy for Chart {
    fn pick(&self, choice: &Choice<'_>, _count: i32) -> Action {
        choice.answer_by(self.ranking_for(choice))
    }

    fn needs(&self) -> Needs {
        let mut kinds = self.layout.kinds.clone();
        // A chart of the user's own may speak of suits in a game that doesn't.
        for exception in self.cells.values().flat_map(|cell| &cell.exceptions) {
            if let When::Holding(ranks, Suits::Same | Suits::Both(_)) = exception.when {
                for rank in ranks {
                    kinds.reads.learn(Look::Suit(rank, 2), Side::Player);
                }
            }
        }
        Needs {
            kinds: Some(kinds),
            ..Needs::default()
        }
    }

    /// A dealer who has replied to a hit is still looked up by the first card.
    fn declare_reads(&self, _hand: &Hand, dealer: &Hand) {
        if self.layout.goes_by_first_card && dealer.size() > 1 {
            for rank in Rank::iter() {
                dealer.starts_with(rank);
            }
        }
    }
}

impl Strategy for Chart {
    fn choose(&self, turn: &Turn<'_>, _count: &Count) -> Action {
        self.pick_uncounted(&Choice::of(turn))
    }

    fn as_fixed(&self) -> Option<AsFixed<'_>> {
        Some(AsFixed(self))
    }
}
