//! A strategy chart as one web page. It is written as [`html`], styled by `chart.css`, and has a
//! [`font_size`] at which it prints on one sheet.

mod font_size;
mod html;

use super::Grids;
use crate::app::text::{Line, Tone};

/// What goes on the sheet, from the top down.
pub(crate) struct Page {
    pub title: String,
    pub paragraphs: Vec<String>,
    /// What must not be missed.
    pub in_bold: Vec<String>,
    pub panels: Vec<Panel>,
    pub grids: Grids,
    /// Sentences to learn the chart by.
    pub tips: Option<TipList>,
    pub small_print: Option<String>,
}

/// A small table above the chart. Its strong cells are headings.
pub(crate) struct Panel {
    pub title: String,
    pub rows: Vec<Vec<Line>>,
}

/// The tips under the chart, in the order that they apply.
pub(crate) struct TipList {
    pub title: String,
    pub how_to_use: String,
    pub sentences: Vec<String>,
}

/// A cell's tone says what it is: a heading, an index, or one of the moves.
fn tone_of(cell: &Line) -> Tone {
    match cell.parts().next() {
        Some((_, tone)) => tone,
        None => Tone::Plain,
    }
}
