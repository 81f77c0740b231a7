//! A chart's grids with its indices written into the cells.

use itertools::Itertools;

use super::code::letters;
use super::notes::exception_notes;
use super::{AlikeRows, Grids, LegendEntry, words};
use crate::app::text::{Line, Locale, Tone, capitalised, signed_count};
use crate::maths::counting::{IndexedCell, IndexedChart, Subject};
use crate::maths::strategy::{Cell, Sheet};
use crate::rule::Action;

/// An index that is worth less than this, in units per 100 rounds, isn't shown to people. Its worth
/// would be printed as 0.000.
pub(crate) const LEAST_WORTH_SHOWN: f64 = 0.000_5;

/// A cell that has an index.
struct IndexAt<'a> {
    cell: &'a Cell,
    indexed: &'a IndexedCell,
}

pub(crate) fn indexed_grids(locale: Locale, chart: &IndexedChart) -> Grids {
    let show = |sheet, cell: &Cell, usual_code| match IndexAt::find(chart, sheet, cell) {
        Some(index) => Line::new(index.code(), Tone::Lit),
        None => usual_code,
    };
    let mut grids = Grids::new(locale, &chart.chart, AlikeRows::Merged, show);

    let cells = chart.chart.cells();
    let indices = cells.filter_map(|cell| IndexAt::find(chart, Sheet::MAIN, cell));
    let indices = indices.collect_vec();
    add_missing_letters(locale, &mut grids.legend, &indices);
    grids.legend.splice(0..0, legend(locale, chart, &indices));
    grids.notes = notes(locale, chart, &indices);
    grids
}

impl<'a> IndexAt<'a> {
    /// Only the main sheet has indices.
    fn find(chart: &'a IndexedChart, sheet: Sheet, cell: &'a Cell) -> Option<Self> {
        if sheet != Sheet::MAIN {
            return None;
        }
        let indexed = chart.indexed(cell)?;
        Some(Self { cell, indexed })
    }

    /// As in `H+2S`, with a star if the notes say more.
    fn code(&self) -> String {
        let lowest = &self.indexed.lowest;
        let Some(change) = self.indexed.changes.first() else {
            return letters(lowest);
        };
        // A second choice mostly goes without saying, and the cell stays narrow.
        let have_same_first = lowest[0] == change.moves[0];
        let written = |moves: &[Action]| {
            if have_same_first || moves.contains(&Action::Split) {
                letters(moves)
            } else {
                letters(&moves[..1])
            }
        };
        let below = written(lowest);
        let count = signed_count(change.count);
        let from = written(&change.moves);
        let star = if self.has_note() { "*" } else { "" };
        format!("{below}{count}{from}{star}")
    }

    fn changes_again(&self) -> bool {
        self.indexed.changes.len() > 1
    }

    fn has_exceptions(&self) -> bool {
        !self.cell.exceptions.is_empty()
    }

    fn has_note(&self) -> bool {
        self.changes_again() || self.has_exceptions()
    }
}

/// Insurance, which has no cell, and then how to read an index.
fn legend(locale: Locale, chart: &IndexedChart, indices: &[IndexAt<'_>]) -> Vec<LegendEntry> {
    let lit = |code: &str, meaning| LegendEntry::new(Line::new(code, Tone::Lit), meaning);
    let mut legend = Vec::new();
    if let Some(insurance) = chart.cells.get(&Subject::Insurance) {
        let when = words::when_to_insure(locale, insurance);
        legend.push(lit(&locale.say(&words::INSURANCE), when));
    }
    if !indices.is_empty() {
        legend.push(lit("H+2S", locale.say(&words::HOW_TO_READ_AN_INDEX)));
    }
    if indices.iter().any(IndexAt::has_note) {
        legend.push(lit("H+2S*", locale.say(&words::INDEX_HAS_A_NOTE)));
    }
    legend
}

/// Explains a move that only an index makes, such as a surrender that the plain chart never does.
fn add_missing_letters(locale: Locale, legend: &mut Vec<LegendEntry>, indices: &[IndexAt<'_>]) {
    let lowest = indices.iter().map(|index| index.indexed.lowest[0]);
    let changes = indices.iter().flat_map(|index| &index.indexed.changes);
    let higher = changes.map(|change| change.moves[0]);
    for action in lowest.chain(higher).unique() {
        let letter = letters(&[action]);
        let explains_it = |entry: &LegendEntry| entry.code.to_string().starts_with(&letter);
        if !legend.iter().any(explains_it) {
            legend.push(LegendEntry::new(Line::plain(letter), locale.say(&action)));
        }
    }
}

/// In full, the cells that change at two counts or more, and then those that have exceptions.
fn notes(locale: Locale, chart: &IndexedChart, indices: &[IndexAt<'_>]) -> Vec<String> {
    let mut notes = Vec::new();
    for index in indices {
        if index.changes_again() && !index.has_exceptions() {
            let place = words::cell_place(locale, &chart.chart.layout, index.cell);
            let plays = words::indexed_cell(locale, index.indexed);
            notes.push(capitalised(&format!("{place}: {plays}.")));
        }
    }
    let usual = |sheet, cell: &Cell| match IndexAt::find(chart, sheet, cell) {
        Some(index) => words::indexed_cell(locale, index.indexed),
        None => words::cell(locale, cell),
    };
    notes.extend(exception_notes(locale, &chart.chart, usual));
    notes
}
