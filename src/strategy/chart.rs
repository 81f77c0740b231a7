//! The strategy chart: one move for each total or pair against each dealer's start.

use arrayvec::ArrayVec;
use itertools::Itertools;
use strum::{EnumCount, VariantArray};

use super::{Column, Count, Row, Strategy, first_legal};
use crate::analysis::{Caveat, Decision, MoveValues, OddsError, Start, analyse};
use crate::play::Turn;
use crate::rule::{Action, Deal, Offer, Referee, Rule};
use crate::table::{Card, Hand, Rank, RankCounts, Score};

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
    row: Row,
    column: Column,
    /// Never empty.
    ranking: ArrayVec<Action, { Action::COUNT }>,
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

/// How hands map to rows and columns.
#[derive(Clone, Copy, Debug)]
struct Layout {
    /// For each rank, the one that heads its row or column.
    samples: [Rank; Rank::COUNT],
    up_cards: usize,
}

impl Layout {
    #[inline]
    fn index(&self, row: Row, column: Column) -> usize {
        let row = if let Row::Pair(rank) = row { Row::Pair(self.samples[rank as usize]) } else { row };
        let column =
            if let Column::Up(rank) = column { Column::Up(self.samples[rank as usize]) } else { column };
        row.index() * Column::COUNT + column.index()
    }

    #[inline]
    fn sample(&self, card: &Card) -> Rank {
        self.samples[card.rank() as usize]
    }

    #[inline]
    fn pair_row(&self, hand: &Hand) -> Option<Row> {
        hand.is_pair()
            .then(|| hand.unwatched_cards().iter().map(|card| self.sample(card)).min().map(Row::Pair))?
    }

    #[inline]
    fn column(&self, dealer: &Hand) -> Column {
        match dealer.unwatched_cards() {
            [first, ..] if self.up_cards == 1 => Column::Up(self.sample(first)),
            _ if dealer.score().is_soft() => Column::Soft(dealer.score().total()),
            _ => Column::Hard(dealer.score().total().min(Score::BEST + 1)),
        }
    }

    fn vote(&self, start: &Start<'_, '_>, votes: &mut [Option<Vote>]) {
        let column = self.column(start.dealer());
        for decision in start.decisions().filter(|decision| decision.chance > 0.0) {
            for row in [Row::by_total(decision.hand)].into_iter().chain(self.pair_row(decision.hand)) {
                let (vote, cell) = (Vote::new(row, column, &decision), &mut votes[self.index(row, column)]);
                *cell = Some(match cell.take() {
                    Some(earlier) => earlier.merge(vote),
                    None => vote,
                });
            }
        }
    }
}

/// The summed values of the hands that speak for a cell.
#[derive(Clone)]
struct Vote {
    row: Row,
    column: Column,
    /// Only the most typical hands count: two cards if any make the total, and no pair if possible.
    oddness: (bool, usize, bool),
    values: MoveValues,
}

impl Vote {
    fn new(row: Row, column: Column, decision: &Decision<'_>) -> Self {
        let mut values = decision.ranking.clone();
        if let (Some(gain), Some(&(_, best))) = (decision.surrender_gain, values.first()) {
            values.retain(|(action, _)| *action != Action::Surrender);
            values.push((Action::Surrender, best + gain));
        }
        values.retain(|(action, _)| {
            *action != Action::Split || matches!(row, Row::Pair(_)) || !decision.hand.is_pair()
        });
        values.iter_mut().for_each(|(_, value)| *value *= decision.chance);
        Self {
            row,
            column,
            oddness: (decision.hand.size() < 2, decision.hand.size(), decision.hand.is_pair()),
            values,
        }
    }

    fn merge(mut self, other: Self) -> Self {
        if self.oddness != other.oddness {
            return std::cmp::min_by_key(self, other, |vote| vote.oddness);
        }
        let in_other =
            |action: Action| other.values.iter().find(|(same, _)| *same == action).map(|&(_, value)| value);
        self.values = self
            .values
            .iter()
            .filter_map(|&(action, value)| Some((action, value + in_other(action)?)))
            .collect();
        self
    }

    fn into_cell(mut self) -> Option<Cell> {
        self.values.sort_by(|a, b| b.1.total_cmp(&a.1));
        let ranking = self.values.iter().map(|&(action, _)| action).collect();
        (!self.values.is_empty()).then_some(Cell { row: self.row, column: self.column, ranking })
    }
}
