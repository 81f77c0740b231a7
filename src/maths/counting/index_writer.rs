//! Writes a list of indices into the cells of a chart.
//!
//! One cell can come under several. Hard 16 against a 10 has an index for surrender and another for
//! the hands that can't, and 5,5 goes by the index of hard 10.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Index, IndexedCell, MovesFrom, Subject};
use crate::maths::strategy::{Cell, Chart, Row, may_be_barred};
use crate::rule::Action;

/// The cells of `chart` that the `indices` change, and insurance if it has one.
pub(super) fn indexed_cells(chart: &Chart, indices: &[Index]) -> FxHashMap<Subject, IndexedCell> {
    let writer = IndexWriter { chart, indices };
    let mut cells = FxHashMap::default();
    for cell in chart.cells() {
        let indexed = writer.across_counts(|count| writer.moves(cell, count));
        cells.insert(Subject::of(cell), indexed);
    }
    let insurance =
        writer.across_counts(|count| Vec::from_iter(writer.action(Subject::Insurance, count)));
    cells.insert(Subject::Insurance, insurance);
    cells.retain(|_, cell| !cell.changes.is_empty());
    cells
}

struct IndexWriter<'a> {
    chart: &'a Chart,
    indices: &'a [Index],
}

impl IndexWriter<'_> {
    /// The cell that has the `moves_at` each count. Those can change only where some index is.
    fn across_counts(&self, moves_at: impl Fn(i32) -> Vec<Action>) -> IndexedCell {
        let mut cell = IndexedCell::plain(moves_at(i32::MIN));
        let counts = self.indices.iter().map(|index| index.count);
        for count in counts.sorted().dedup() {
            let moves = moves_at(count);
            if moves != cell.moves_at(count) {
                cell.changes.push(MovesFrom { count, moves });
            }
        }
        cell
    }

    /// The moves of `cell` at a count, as far as the first that is always allowed.
    fn moves(&self, cell: &Cell, count: i32) -> Vec<Action> {
        let by_indices = match cell.row() {
            Row::Pair(_) => self.moves_of_pair(cell, count),
            _ => self.moves_of_total(cell, count),
        };
        let ranking = by_indices.into_iter().chain(cell.ranking.clone()).unique();
        ranking
            .take_while_inclusive(|&action| may_be_barred(action))
            .collect()
    }

    /// A pair's own surrender and split come first. Then it goes by its total's index, and only
    /// where there is none by its own hit or stand. So 8,8 against a 10 is `split` at a count of 0,
    /// `surrender/split` at +2, and at +9, where it is no longer split, hard 16's `surrender/stand`.
    fn moves_of_pair(&self, cell: &Cell, count: i32) -> Vec<Action> {
        let pair = Subject::of(cell);
        let own_move = self.action(pair, count).unwrap_or(cell.best());
        let mut moves = Vec::new();
        let mut next_move = own_move;
        if own_move == Action::Surrender {
            moves.push(Action::Surrender);
            let by_second_index = self.action_without_surrender(pair, count);
            next_move = by_second_index.unwrap_or(best_but_surrender(cell));
        }
        if next_move != Action::Split {
            moves.extend(self.moves_of_total(cell, count));
        }
        moves.push(next_move);
        moves
    }

    /// The move by the index of the cell's total, and then the one for a hand that can't surrender.
    fn moves_of_total(&self, cell: &Cell, count: i32) -> Vec<Action> {
        let total = Subject::Cell(self.chart.layout.total_row(cell.row()), cell.column());
        let mut moves = Vec::new();
        match self.action(total, count) {
            Some(action) => moves.push(action),
            // With no index, the cell's own surrender must still come before the second index.
            None if cell.best() == Action::Surrender => moves.push(Action::Surrender),
            None => {}
        }
        moves.extend(self.action_without_surrender(total, count));
        moves
    }

    /// The move that the subject's index gives, if it has one.
    fn action(&self, subject: Subject, count: i32) -> Option<Action> {
        let mut indices = self.indices.iter();
        let index = indices.find(|index| index.subject() == subject && !index.without_surrender)?;
        Some(index.action(count))
    }

    /// The same for the index of the hands that don't surrender.
    fn action_without_surrender(&self, subject: Subject, count: i32) -> Option<Action> {
        let mut indices = self.indices.iter();
        let index = indices.find(|index| index.subject() == subject && index.without_surrender)?;
        Some(index.action(count))
    }
}

fn best_but_surrender(cell: &Cell) -> Action {
    let mut ranking = cell.ranking.iter().copied();
    let best = ranking.find(|&action| action != Action::Surrender);
    best.unwrap_or(Action::Stand)
}
