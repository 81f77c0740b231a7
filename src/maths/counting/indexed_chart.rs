//! A chart in which some cells change with the count. It is what a counter plays, whether the
//! indices are ours or come from a file.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Count, CountMethod, INSURANCE, Subject};
use crate::game::Turn;
use crate::maths::Choice;
use crate::maths::strategy::{AsFixed, Chart, CountRange, FixedStrategy, Needs, Sheet, Strategy};
use crate::model::Hand;
use crate::rule::{Action, Offer};

#[derive(Clone, Debug)]
pub(crate) struct IndexedChart {
    /// For every other cell, and for a hand that can make none of its indexed cell's moves.
    pub chart: Chart,
    pub method: CountMethod,
    /// Only the main sheet has these, and a cell's exceptions come before them.
    pub cells: FxHashMap<Subject, IndexedCell>,
}

/// The moves of one cell at each count. Of each list of moves, the first that is legal is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct IndexedCell {
    /// The moves below the first change.
    pub lowest: Vec<Action>,
    /// From the lowest count up.
    pub changes: Vec<MovesFrom>,
}

/// From this `count` up, a cell has these `moves`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MovesFrom {
    pub count: i32,
    pub moves: Vec<Action>,
}

impl IndexedCell {
    pub fn moves_at(&self, count: i32) -> &[Action] {
        match self.changes.iter().rfind(|change| count >= change.count) {
            Some(change) => &change.moves,
            None => &self.lowest,
        }
    }
}

impl IndexedChart {
    /// The moves for a choice, from the best down.
    fn ranking(&self, choice: &Choice<'_>, count: i32) -> Vec<Action> {
        let mut ranking = Vec::new();
        if let Some((Sheet::MAIN, cell)) = self.chart.cell_for(choice)
            && self.chart.exception_for(cell, choice).is_none()
            && let Some(indexed) = self.cells.get(&Some((cell.row(), cell.column())))
        {
            ranking.extend(indexed.moves_at(count));
        }
        ranking.extend(self.chart.ranking_for(choice));
        ranking
    }

    fn insures(&self, count: i32) -> bool {
        let insurance = self.cells.get(&INSURANCE);
        insurance.is_some_and(|cell| cell.moves_at(count) == [Action::Insure])
    }
}

impl FixedStrategy for IndexedChart {
    fn pick(&self, choice: &Choice<'_>, count: i32) -> Action {
        let surrenders = || self.ranking(choice, count).first() == Some(&Action::Surrender);
        match choice.offer {
            Some(Offer::Insurance) if self.insures(count) => Action::Insure,
            Some(Offer::Surrender) if surrenders() => Action::Surrender,
            Some(_) => Action::Decline,
            None => choice.first_legal(&self.ranking(choice, count)),
        }
    }

    fn needs(&self) -> Needs {
        let mut needs = self.chart.needs();
        let changes = self.cells.values().flat_map(|cell| &cell.changes);
        let counts = changes.map(|change| change.count);
        if let Some((lowest, highest)) = counts.minmax().into_option() {
            needs.counts = Some(CountRange {
                method: self.method,
                // One count stands for all that are below every index.
                counts: lowest - 1..=highest,
            });
        }
        needs
    }

    fn declare_reads(&self, hand: &Hand, dealer: &Hand) {
        self.chart.declare_reads(hand, dealer);
    }
}

impl Strategy for IndexedChart {
    fn choose(&self, turn: &Turn<'_>, count: &Count) -> Action {
        self.pick(&Choice::of(turn), count.whole(self.method))
    }

    fn as_fixed(&self) -> Option<AsFixed<'_>> {
        Some(AsFixed(self))
    }
}
