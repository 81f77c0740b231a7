//! The strategy chart: one move for each total or pair against each dealer's start.

use arrayvec::ArrayVec;
use itertools::Itertools;
use strum::{EnumCount, VariantArray};

use super::layout::Layout;
use super::{Column, Count, Row, Strategy, first_legal};
use crate::analysis::{Caveat, OddsError, analyse};
use crate::play::Turn;
use crate::rule::{Action, Deal, Offer, Referee, Rule};
use crate::table::{Rank, RankCounts};

/// The best move for each row and column, worked out from a rule. It is also a [`Strategy`].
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
    layout: Layout,
    cells: Vec<Option<Cell>>,
    caveat: Option<Caveat>,
}

/// What a chart says about one row and column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub(super) row: Row,
    pub(super) column: Column,
    /// Never empty.
    pub(super) ranking: ArrayVec<Action, { Action::COUNT }>,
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
        let may_be_barred = |action: &Action| matches!(action, Action::Double | Action::Surrender);
        self.ranking
            .iter()
            .copied()
            .find(|action| !may_be_barred(action))
            .filter(|_| may_be_barred(&self.best()))
    }
}

impl Chart {
    /// Works out the chart for `rule`.
    pub fn new(rule: &dyn Rule) -> Result<Self, OddsError> {
        let referee = Referee::new(rule)?;
        let (chart, caveat) = analyse(&referee, &RankCounts::default(), |analysis| {
            let index = analysis.index();
            let samples = std::array::from_fn(|rank| index.sample(Rank::VARIANTS[rank]));
            let layout = Layout { samples, up_cards: referee.opening.count(Deal::Up) };
            let mut votes = vec![None; Row::COUNT * Column::COUNT];
            analysis.each_start(|start| layout.vote(start, &mut votes))?;
            Ok(Self {
                layout,
                cells: votes.into_iter().map(|vote| vote?.into_cell()).collect(),
                caveat: None,
            })
        })?;
        Ok(Self { caveat, ..chart })
    }

    /// The cell at this row and column, if that hand ever has a choice.
    pub fn cell(&self, row: Row, column: Column) -> Option<&Cell> {
        self.cells[self.layout.index(row, column)].as_ref()
    }

    /// Every cell, row by row: hard totals, then soft ones, then pairs.
    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().flatten()
    }

    /// The columns, in order.
    pub fn columns(&self) -> Vec<Column> {
        self.cells().map(Cell::column).unique().sorted_by_key(|column| column.index()).collect()
    }

    /// Why the chart is only an estimate, if it is.
    pub fn caveat(&self) -> Option<Caveat> {
        self.caveat
    }

    /// The cell that a turn is played by.
    #[inline(always)]
    fn cell_for(&self, turn: &Turn<'_>) -> Option<&Cell> {
        let may_split = turn.actions.contains(Action::Split) || turn.offer.is_some();
        let row = may_split
            .then(|| self.layout.pair_row(turn.hand))
            .flatten()
            .map_or_else(|| Row::index_by_total(turn.hand.score()), Row::index);
        self.cells[row * Column::COUNT + self.layout.column(turn.dealer).index()].as_ref()
    }
}

impl Strategy for Chart {
    #[inline(always)]
    fn choose(&self, turn: &Turn<'_>, _count: &Count) -> Action {
        let ranking = self.cell_for(turn).map_or(&[][..], |cell| &cell.ranking);
        match turn.offer {
            Some(Offer::Surrender) if ranking.first() == Some(&Action::Surrender) => Action::Surrender,
            Some(_) => Action::Decline,
            None => first_legal(turn, ranking),
        }
    }
}
