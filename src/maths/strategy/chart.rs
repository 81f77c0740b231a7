//! The strategy chart: one move for each total or pair against each dealer's start.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::cell::Exception;
use super::cell_hands::CellHands;
use super::{AsFixed, Cell, Column, FixedStrategy, Layout, Needs, Row, Sheet, Strategy};
use crate::game::Turn;
use crate::maths::Choice;
use crate::maths::counting::Count;
use crate::maths::exact::{Following, Start, Unseen, analyse};
use crate::maths::{Caveat, OddsError, Progress};
use crate::model::Card;
use crate::rule::{Action, Offer, Referee, Rule};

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
    cells: BTreeMap<Address, Cell>,
    caveat: Option<Caveat>,
}

/// A sheet, then a row and a column by their order.
type Address = (Sheet, (u8, u8), (u8, u8));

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
        let (chart, caveat) = analyse(
            &referee,
            &Unseen::after(referee.deck(), seen)?,
            |analysis| {
                let (layout, mut polls, mut rewards_size) =
                    (Layout::new(analysis.tables), FxHashMap::default(), false);
                analysis.each_start(|start| {
                    poll(&layout, start, &mut polls);
                    rewards_size = rewards_size || start.rewards_size();
                    progress(start.progress);
                    Ok(())
                })?;
                let cell = |(&(sheet, row, column), poll): (&(Sheet, Row, Column), &CellHands)| {
                    Some((
                        (sheet, row.order(), column.order()),
                        poll.cell(row, column, rewards_size)?,
                    ))
                };
                Ok(Self {
                    layout,
                    cells: polls.iter().filter_map(cell).collect(),
                    caveat: None,
                })
            },
        )?;
        (!chart.cells.is_empty() || seen.len() < referee.deck().size())
            .then_some(Self { caveat, ..chart })
            .ok_or(OddsError::Unreachable)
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
        let (row, column) = self.layout.headed(row, column);
        self.cells.get(&(sheet, row.order(), column.order()))
    }

    pub(crate) fn cells_on(&self, sheet: Sheet) -> impl Iterator<Item = &Cell> {
        self.cells
            .iter()
            .filter(move |(address, _)| address.0 == sheet)
            .map(|(_, cell)| cell)
    }

    /// The main sheet, and any others.
    #[cfg(feature = "cli")]
    pub(crate) fn sheets(&self) -> Vec<Sheet> {
        self.cells.keys().map(|address| address.0).dedup().collect()
    }

    /// Puts in a cell of someone else's.
    #[cfg(feature = "cli")]
    pub(crate) fn replace(&mut self, sheet: Sheet, cell: Cell) {
        self.cells
            .insert((sheet, cell.row.order(), cell.column.order()), cell);
    }

    /// The cell that a choice is played by, with its sheet.
    pub(crate) fn cell_for(&self, choice: &Choice<'_>) -> Option<(Sheet, &Cell)> {
        let (sheet, column) = (
            Sheet::of(choice.hand, choice.free),
            self.layout.column(choice.dealer),
        );
        let may_split = choice.actions.contains(Action::Split) || choice.offer.is_some();
        let on = |sheet, row| Some((sheet, self.cell_on(sheet, row, column)?));
        let (pair, total) = (
            self.layout.pair_row(choice.hand).filter(|_| may_split),
            Row::by_total(choice.hand),
        );
        match pair.map(|pair| on(Sheet::MAIN, pair)) {
            Some(cell)
                if sheet == Sheet::MAIN
                    || cell.is_some_and(|(_, cell)| cell.best() == Action::Split) =>
            {
                cell
            }
            _ => on(sheet, total).or_else(|| on(Sheet::MAIN, total)),
        }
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

/// Adds what each hand that meets `start` has to say to `polls`.
fn poll(
    layout: &Layout,
    start: &Start<'_, '_, '_>,
    polls: &mut FxHashMap<(Sheet, Row, Column), CellHands>,
) {
    let column = layout.column(start.dealer());
    for following in [Following::Hits, Following::EveryMove] {
        for decision in start
            .decisions(following)
            .filter(|decision| decision.chance > 0.0)
        {
            let sheet = Sheet::of(decision.hand, decision.spot.free);
            // The main sheet is voted on by unsplit hands alone, and the others have no pairs.
            let rows = match (following, sheet) {
                (Following::Hits, _) => 2,
                (_, Sheet::MAIN) => 0,
                _ => 1,
            };
            for row in layout.rows(decision.hand).take(rows) {
                polls
                    .entry((sheet, row, column))
                    .or_default()
                    .add(layout, row, &decision);
            }
        }
    }
}

impl FixedStrategy for Chart {
    fn pick(&self, choice: &Choice<'_>, _true_count: i32) -> Action {
        let ranking = self.ranking_for(choice);
        match choice.offer {
            Some(Offer::Surrender) if ranking.first() == Some(&Action::Surrender) => {
                Action::Surrender
            }
            Some(_) => Action::Decline,
            None => choice.first_legal(ranking),
        }
    }

    fn needs(&self) -> Needs {
        let mut kinds = self.layout.kinds.clone();
        // A chart of the user's own may speak of suits in a game that doesn't.
        if self
            .cells
            .values()
            .flat_map(|cell| &cell.exceptions)
            .any(|exception| !matches!(exception.when, super::cell::When::Cards(_)))
        {
            kinds.reads.learn(
                crate::model::Look::Suit(2),
                crate::maths::rule_table::Side::Player,
            );
        }
        Needs {
            kinds: Some(kinds),
            ..Needs::default()
        }
    }
}

impl Strategy for Chart {
    fn choose(&self, turn: &Turn<'_>, _count: &Count) -> Action {
        self.pick(&Choice::of(turn), 0)
    }

    fn as_fixed(&self) -> Option<AsFixed<'_>> {
        Some(AsFixed(self))
    }
}
