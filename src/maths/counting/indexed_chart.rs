//! A chart in which some cells change with the count. It is what a counter plays, whether the
//! indices are ours or come from a file.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Count, CountMethod, Subject};
use crate::game::Turn;
use crate::maths::Choice;
use crate::maths::strategy::{
    AsFixed, Cell, Chart, CountRange, FixedStrategy, Needs, Sheet, Strategy,
};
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
    /// With these `moves` at every count, until changes are added.
    pub fn plain(moves: Vec<Action>) -> Self {
        Self {
            lowest: moves,
            changes: Vec::new(),
        }
    }

    /// The count from which to insure, if this is insurance in its usual form.
    #[cfg(feature = "cli")]
    pub fn insures_from(&self) -> Option<i32> {
        match &self.changes[..] {
            [change] if self.lowest == [Action::Decline] && change.moves == [Action::Insure] => {
                Some(change.count)
            }
            _ => None,
        }
    }

    /// Whether each of its changes is one of the `other`'s too, at that count and between those moves.
    #[cfg(feature = "cli")]
    pub fn is_part_of(&self, other: &Self) -> bool {
        self.changes.iter().all(|change| {
            let count = change.count;
            let agree_at = |count| self.moves_at(count)[0] == other.moves_at(count)[0];
            let is_shared = other.changes.iter().any(|change| change.count == count);
            is_shared && agree_at(count - 1) && agree_at(count)
        })
    }

    pub fn moves_at(&self, count: i32) -> &[Action] {
        match self.changes.iter().rfind(|change| count >= change.count) {
            Some(change) => &change.moves,
            None => &self.lowest,
        }
    }
}

#[cfg(feature = "cli")]
impl IndexedChart {
    /// A plain `chart`, for a counter who only bets by the count.
    pub fn without_indices(chart: Chart, method: CountMethod) -> Self {
        Self {
            chart,
            method,
            cells: FxHashMap::default(),
        }
    }

    /// How many there are to learn. A pair that only follows its total, as 5,5 does, has none of its own.
    pub fn number_of_indices(&self) -> usize {
        let mut number = 0;
        for (&subject, cell) in &self.cells {
            let is_its_own = |change: &&MovesFrom| !self.follows_total(subject, change);
            number += cell.changes.iter().filter(is_its_own).count();
        }
        number
    }

    /// Whether this is a pair that makes the very `change` that its total makes.
    fn follows_total(&self, subject: Subject, change: &MovesFrom) -> bool {
        let Subject::Cell(row, column) = subject else {
            return false;
        };
        let total = Subject::Cell(self.chart.layout.total_row(row), column);
        let by_total = self.cells.get(&total);
        subject.is_pair() && by_total.is_some_and(|cell| cell.changes.contains(change))
    }

    pub fn ever_insures(&self) -> bool {
        self.cells.contains_key(&Subject::Insurance)
    }

    /// The plain chart that this is at one `count`, but for insurance.
    pub fn chart_at(&self, count: i32) -> Chart {
        let mut chart = self.chart.clone();
        for cell in self.chart.cells() {
            if let Some(indexed) = self.indexed(cell) {
                let moves = indexed.moves_at(count).iter().chain(&cell.ranking);
                let mut at_count = cell.clone();
                at_count.ranking = moves.copied().unique().collect();
                chart.replace(Sheet::MAIN, at_count);
            }
        }
        chart
    }
}

impl IndexedChart {
    /// What a `cell` of the main sheet is at each count, if it changes.
    pub fn indexed(&self, cell: &Cell) -> Option<&IndexedCell> {
        self.cells.get(&Subject::of(cell))
    }

    /// The moves for a choice, from the best down.
    fn ranking(&self, choice: &Choice<'_>, count: i32) -> Vec<Action> {
        let mut ranking = Vec::new();
        if let Some((Sheet::MAIN, cell)) = self.chart.cell_for(choice)
            && self.chart.exception_for(cell, choice).is_none()
            && let Some(indexed) = self.indexed(cell)
        {
            ranking.extend(indexed.moves_at(count));
        }
        ranking.extend(self.chart.ranking_for(choice));
        ranking
    }

    fn insures(&self, count: i32) -> bool {
        let insurance = self.cells.get(&Subject::Insurance);
        insurance.is_some_and(|cell| cell.moves_at(count) == [Action::Insure])
    }
}

impl FixedStrategy for IndexedChart {
    fn pick(&self, choice: &Choice<'_>, count: i32) -> Action {
        if choice.offer == Some(Offer::Insurance) && self.insures(count) {
            return Action::Insure;
        }
        choice.answer_by(&self.ranking(choice, count))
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
