//! A whole chart as it is shown, and two ways to lay it out on a terminal.

use super::grid::{AlikeRows, Grid, GridMaker};
use super::legend::{LegendEntry, legend};
use super::notes::exception_notes;
use super::words;
use crate::app::text::{Line, Locale, beside, flowed, width_of};
use crate::maths::strategy::{Cell, Chart, Sheet};

/// The columns between two grids.
const GAP: usize = 3;
/// The fewest columns that a cell takes in each layout.
const STACKED_CELL: usize = 3;
const COMPACT_CELL: usize = 2;
/// The legend stands among the grids and is as wide as they are, but no narrower than this.
const NARROWEST_LEGEND: usize = 24;

pub(crate) struct Grids {
    pub(super) grids: Vec<Grid>,
    pub(in crate::app::reports) legend: Vec<LegendEntry>,
    pub(super) notes: Vec<String>,
}

impl Grids {
    /// `show` is given each cell with its usual code, and gives the code to show.
    pub fn new(
        locale: Locale,
        chart: &Chart,
        alike_rows: AlikeRows,
        show: impl Fn(Sheet, &Cell, Line) -> Line,
    ) -> Self {
        let maker = GridMaker {
            locale,
            chart,
            alike_rows,
            show: &show,
        };
        Self {
            grids: maker.grids(),
            legend: legend(locale, chart),
            notes: exception_notes(locale, chart, |_, cell| words::cell(locale, cell)),
        }
    }

    /// With the usual code in every cell.
    pub(super) fn plain(locale: Locale, chart: &Chart, alike_rows: AlikeRows) -> Self {
        Self::new(locale, chart, alike_rows, |_, _, code| code)
    }

    /// The grids alone, for a caller who explains the codes in its own way.
    pub fn bare(mut self) -> Self {
        self.legend.clear();
        self.notes.clear();
        self
    }

    /// One grid under another.
    pub fn stacked(&self, width: usize) -> Vec<Line> {
        let mut lines = Vec::new();
        for grid in &self.grids {
            lines.extend(grid.lines(width, STACKED_CELL));
            lines.push(Line::default());
        }
        for entry in &self.legend {
            lines.extend(entry.aligned().wrapped(width));
        }
        lines.extend(self.note_lines(width));
        lines
    }

    /// As many grids side by side as there is room for.
    pub fn compact(&self, width: usize) -> Vec<Line> {
        let mut blocks = Vec::new();
        let mut block_width = NARROWEST_LEGEND;
        for grid in &self.grids {
            let block = grid.lines(width, COMPACT_CELL);
            block_width = block_width.max(width_of(&block));
            blocks.push(block);
        }
        let legend = self.legend.iter().map(LegendEntry::tight);
        blocks.push(flowed(legend, "  ", block_width.min(width)));
        blocks.retain(|block| !block.is_empty());

        let abreast = (width + GAP) / (block_width + GAP);
        let mut lines = beside(&shortest_columns(&blocks, abreast.max(1)), GAP);
        lines.extend(self.note_lines(width));
        lines
    }

    /// With a blank line above them, if there are any.
    fn note_lines(&self, width: usize) -> Vec<Line> {
        if self.notes.is_empty() {
            return Vec::new();
        }
        let mut lines = vec![Line::default()];
        for note in &self.notes {
            lines.extend(Line::plain(note).wrapped(width));
        }
        lines
    }
}

/// The blocks in order, in at most `most_columns` that are as short as they can be.
fn shortest_columns(blocks: &[Vec<Line>], most_columns: usize) -> Vec<Vec<Line>> {
    let mut height = 1;
    loop {
        let columns = columns_within(blocks, height);
        if columns.len() <= most_columns {
            return columns;
        }
        height += 1;
    }
}

/// The blocks in order, in columns that are no taller than `height` unless one block is.
fn columns_within(blocks: &[Vec<Line>], height: usize) -> Vec<Vec<Line>> {
    let mut columns: Vec<Vec<Line>> = Vec::new();
    for block in blocks {
        match columns.last_mut() {
            Some(column) if column.len() + 1 + block.len() <= height => {
                column.push(Line::default());
                column.extend_from_slice(block);
            }
            _ => columns.push(block.clone()),
        }
    }
    columns
}
