//! A chart's exceptions, written out under its grids.
//!
//! A note reads "Hard 16 against 9, 10: hit; with 4 or more cards, stand."

use super::words;
use crate::app::text::{Locale, capitalised};
use crate::maths::strategy::{Cell, Chart, Column, Layout, Row, Sheet};

/// A cell that has exceptions.
struct NotedCell {
    sheet: Sheet,
    row: Row,
    column: Column,
    /// Its usual play, and then each exception.
    plays: String,
}

/// `usual` words a cell's play apart from its exceptions. The cells of a row that read alike share
/// one note.
pub(super) fn exception_notes(
    locale: Locale,
    chart: &Chart,
    usual: impl Fn(Sheet, &Cell) -> String,
) -> Vec<String> {
    let mut noted = Vec::new();
    for sheet in chart.sheets() {
        for cell in chart.cells_on(sheet) {
            if !cell.exceptions.is_empty() {
                noted.push(NotedCell::new(locale, sheet, cell, usual(sheet, cell)));
            }
        }
    }
    let runs = noted.chunk_by(NotedCell::reads_like);
    runs.map(|run| note(locale, &chart.layout, run)).collect()
}

impl NotedCell {
    fn new(locale: Locale, sheet: Sheet, cell: &Cell, usual: String) -> Self {
        let mut plays = vec![usual];
        for exception in &cell.exceptions {
            plays.push(words::exception(locale, exception));
        }
        Self {
            sheet,
            row: cell.row(),
            column: cell.column(),
            plays: plays.join("; "),
        }
    }

    fn reads_like(&self, other: &Self) -> bool {
        self.sheet == other.sheet && self.row == other.row && self.plays == other.plays
    }
}

fn note(locale: Locale, layout: &Layout, run: &[NotedCell]) -> String {
    let first = &run[0];
    let mut places = Vec::new();
    places.extend(words::sheet(locale, first.sheet));
    places.push(words::place(locale, layout, first.row, first.column));
    for other in &run[1..] {
        places.push(layout.spoken_column(other.column).to_string());
    }
    capitalised(&format!("{}: {}.", places.join(", "), first.plays))
}
