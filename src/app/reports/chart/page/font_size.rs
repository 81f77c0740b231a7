//! The largest type in which a page still prints on one sheet.

use itertools::Itertools;

use super::{Page, tone_of};
use crate::app::reports::chart::grid::Grid;
use crate::app::text::{Line, Tone};

/// The type's size in points is this over the root of the number of cells, so they fill one sheet.
const SIZE_BY_AREA: f64 = 215.0;
const LARGEST_SIZE: f64 = 10.0;
/// The room that a note and a tip take, in cells, and a row of the panels, which runs across the sheet.
const CELLS_PER_NOTE: usize = 6;
const CELLS_PER_TIP: usize = 8;
const CELLS_PER_PANEL_ROW: usize = 24;
/// The rows that are allowed for a table's caption and its margin.
const ROWS_AROUND_A_TABLE: usize = 2;
/// A grid with fewer columns than this is counted as having this many.
const FEWEST_COLUMNS: usize = 4;

/// The width that is printed on, in points.
const PAGE_POINTS: f64 = 538.0;
/// Grids with no more columns than this stand two abreast.
const NARROW_GRID: usize = 11;
// Widths in ems, as in the style sheet: of a row's label, of a plain cell, and between two grids.
const LABEL_EMS: f64 = 3.6;
const CELL_EMS: f64 = 2.0;
const GAP_EMS: f64 = 1.0;
/// An index takes this much for each letter, in the widest of the usual fonts, and its padding.
const INDEX_LETTER_EMS: f64 = 0.7;
const INDEX_PADDING_EMS: f64 = 0.7;

/// In points: the more there is to print, the smaller.
pub(super) fn font_size(page: &Page) -> f64 {
    let by_area = SIZE_BY_AREA / (area_in_cells(page) as f64).sqrt();
    let by_width = PAGE_POINTS / ems_across(&page.grids.grids);
    by_area.min(by_width).min(LARGEST_SIZE)
}

fn area_in_cells(page: &Page) -> usize {
    let mut cells = CELLS_PER_NOTE * page.grids.notes.len();
    if let Some(tips) = &page.tips {
        cells += CELLS_PER_TIP * tips.sentences.len() + CELLS_PER_PANEL_ROW * ROWS_AROUND_A_TABLE;
    }
    for grid in &page.grids.grids {
        let rows = grid.rows.len() + ROWS_AROUND_A_TABLE;
        cells += rows * grid.number_of_columns().max(FEWEST_COLUMNS);
    }
    // The panels stand side by side, so only the tallest counts.
    if let Some(rows) = page.panels.iter().map(|panel| panel.rows.len()).max() {
        cells += CELLS_PER_PANEL_ROW * (rows + ROWS_AROUND_A_TABLE);
    }
    cells
}

/// The width that has to fit: that of the two widest grids if they are narrow, or else of one.
fn ems_across(grids: &[Grid]) -> f64 {
    let is_narrow = |grid: &Grid| grid.number_of_columns() <= NARROW_GRID;
    let abreast = if grids.iter().all(is_narrow) { 2 } else { 1 };
    let widths = grids.iter().map(grid_ems).sorted_by(f64::total_cmp);
    widths.rev().take(abreast).sum::<f64>() + GAP_EMS
}

fn grid_ems(grid: &Grid) -> f64 {
    let mut width = LABEL_EMS;
    for column in 1..grid.number_of_columns() {
        let cells = grid.rows.iter().map(|row| cell_ems(&row[column]));
        width += cells.fold(CELL_EMS, f64::max);
    }
    width
}

fn cell_ems(cell: &Line) -> f64 {
    match tone_of(cell) {
        Tone::Lit => INDEX_LETTER_EMS * cell.width() as f64 + INDEX_PADDING_EMS,
        _ => CELL_EMS,
    }
}
