//! One section of a chart, such as its soft totals, as rows of codes.

use itertools::Itertools;

use super::code::marked_code;
use super::words;
use crate::app::reports::titles;
use crate::app::text::{Line, Locale, Tone, banded};
use crate::maths::strategy::{Cell, Chart, Row, Sheet};

/// The columns that a row's label takes.
const LABEL_WIDTH: usize = 6;
/// The columns between two cells.
const GAP: usize = 1;
/// What stands where a hand never meets a dealer's card.
const NO_CELL: &str = "-";

pub(super) struct Grid {
    /// The sheet's, unless that is the main one.
    pub title: Option<String>,
    /// The first row is the headings, and each row starts with its label.
    pub rows: Vec<Vec<Line>>,
}

/// What becomes of neighbouring totals that have the same codes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum AlikeRows {
    /// They share one row, such as `13-16`.
    Merged,
    Apart,
}

impl Grid {
    /// The label counts as one.
    pub fn number_of_columns(&self) -> usize {
        self.rows[0].len()
    }

    /// The grid within `width` columns, in several bands if need be.
    pub fn lines(&self, width: usize, least_cell_width: usize) -> Vec<Line> {
        let cell_width = self.widest_cell().max(least_cell_width);
        let padded_rows = self.rows.iter().map(|row| padded(row, cell_width));
        let cells_across = width.saturating_sub(LABEL_WIDTH) / (cell_width + GAP);

        let mut lines = Vec::new();
        if let Some(title) = &self.title {
            lines.push(Line::new(title, Tone::Cool));
        }
        lines.extend(banded(&padded_rows.collect_vec(), GAP, cells_across));
        lines
    }

    fn widest_cell(&self) -> usize {
        let cells = self.rows.iter().flat_map(|row| &row[1..]);
        cells.map(Line::width).max().unwrap_or(0)
    }
}

fn padded(row: &[Line], cell_width: usize) -> Vec<Line> {
    let mut padded = vec![row[0].clone().padded(LABEL_WIDTH)];
    for cell in &row[1..] {
        padded.push(cell.clone().padded(cell_width));
    }
    padded
}

/// Cuts a chart into its grids.
pub(super) struct GridMaker<'a> {
    pub locale: Locale,
    pub chart: &'a Chart,
    pub alike_rows: AlikeRows,
    /// Is given each cell with its usual code, and gives the code to show.
    pub show: &'a dyn Fn(Sheet, &Cell, Line) -> Line,
}

/// The hands from `first` to `last`, which share one row of a grid.
struct Run {
    first: Row,
    last: Row,
    codes: Vec<Line>,
}

impl GridMaker<'_> {
    /// One for each section of each sheet.
    pub fn grids(&self) -> Vec<Grid> {
        let mut grids = Vec::new();
        for sheet in self.chart.sheets() {
            let rows = self.rows_on(sheet);
            for section in rows.chunk_by(|row, next| row.section() == next.section()) {
                grids.push(self.grid(sheet, section));
            }
        }
        grids
    }

    fn rows_on(&self, sheet: Sheet) -> Vec<Row> {
        let rows = self.chart.cells_on(sheet).map(Cell::row);
        let mut rows = rows.dedup().collect_vec();
        if !self.chart.has_splits() {
            rows.retain(|&row| !is_pair(row));
        }
        rows
    }

    fn grid(&self, sheet: Sheet, section: &[Row]) -> Grid {
        let mut rows = vec![self.headings_over(section[0])];
        for run in self.runs(sheet, section) {
            let mut row = vec![Line::new(self.label(&run), Tone::Strong)];
            row.extend(run.codes);
            rows.push(row);
        }
        Grid {
            title: words::sheet(self.locale, sheet),
            rows,
        }
    }

    fn headings_over(&self, row: Row) -> Vec<Line> {
        let mut headings = vec![words::section(self.locale, row)];
        for column in self.chart.columns() {
            headings.push(self.chart.layout.spoken_column(column).to_string());
        }
        titles(headings)
    }

    fn runs(&self, sheet: Sheet, section: &[Row]) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for &row in section {
            let codes = self.codes(sheet, row);
            let may_merge = self.alike_rows == AlikeRows::Merged && !is_pair(row);
            match runs.last_mut() {
                Some(run) if may_merge && run.codes == codes => run.last = row,
                _ => runs.push(Run {
                    first: row,
                    last: row,
                    codes,
                }),
            }
        }
        runs
    }

    fn codes(&self, sheet: Sheet, row: Row) -> Vec<Line> {
        let mut codes = Vec::new();
        for column in self.chart.columns() {
            match self.chart.cell_on(sheet, row, column) {
                Some(cell) => codes.push((self.show)(sheet, cell, marked_code(cell))),
                None => codes.push(Line::plain(NO_CELL)),
            }
        }
        codes
    }

    /// `8,8`, `12` or `13-16`.
    fn label(&self, run: &Run) -> String {
        match self.chart.layout.spoken_row(run.first) {
            Row::Pair(rank) => format!("{rank},{rank}"),
            total if total == run.last => total.to_string(),
            total => format!("{total}-{}", run.last),
        }
    }
}

fn is_pair(row: Row) -> bool {
    matches!(row, Row::Pair(_))
}
