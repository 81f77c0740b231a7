//! What the codes of a chart mean.

use itertools::Itertools;

use super::code::{code, first_exception};
use super::words;
use crate::app::text::{Line, Locale, Tone};
use crate::maths::strategy::{Cell, Chart, Column, When};

/// The columns before a meaning, where entries stand under each other.
const CODE_WIDTH: usize = 4;

#[derive(PartialEq)]
pub(crate) struct LegendEntry {
    pub code: Line,
    pub meaning: String,
}

impl LegendEntry {
    pub fn new(code: Line, meaning: String) -> Self {
        Self { code, meaning }
    }

    /// For a list with one entry on each line.
    pub(super) fn aligned(&self) -> Line {
        let code = self.code.clone().then(" ", Tone::Plain);
        code.padded(CODE_WIDTH).then(&self.meaning, Tone::Plain)
    }

    /// For a line that has several entries.
    pub(super) fn tight(&self) -> Line {
        let meaning = format!(" {}", self.meaning);
        self.code.clone().then(meaning, Tone::Plain)
    }
}

/// It has only what is in this `chart`.
pub(super) fn legend(locale: Locale, chart: &Chart) -> Vec<LegendEntry> {
    let mut cells = Vec::new();
    for sheet in chart.sheets() {
        cells.extend(chart.cells_on(sheet));
    }
    let mut legend = plays(locale, &cells);
    legend.extend(marks(locale, &cells));

    let is_soft = |column: &Column| matches!(column, Column::Soft(_));
    if chart.columns().iter().any(is_soft) {
        let meaning = locale.say(&words::DEALER_HAS_SOFT_12);
        legend.push(LegendEntry::new(Line::plain("S12"), meaning));
    }
    legend
}

/// An entry for each code, in the order of the moves.
fn plays(locale: Locale, cells: &[&Cell]) -> Vec<LegendEntry> {
    cells
        .iter()
        .unique_by(|cell| (cell.best(), cell.otherwise()))
        .sorted_by_key(|cell| (cell.best() as u8, code(cell).to_string()))
        .map(|cell| LegendEntry::new(code(cell), words::cell(locale, cell)))
        .collect()
}

/// An entry for each kind of mark that follows a code.
fn marks(locale: Locale, cells: &[&Cell]) -> Vec<LegendEntry> {
    let mut entries = Vec::new();
    for when in cells.iter().filter_map(|cell| first_exception(cell)) {
        let entry = mark_for(locale, when);
        if !entries.contains(&entry) {
            entries.push(entry);
        }
    }
    entries
}

/// One example stands for every number of cards.
fn mark_for(locale: Locale, when: When) -> LegendEntry {
    match when {
        When::Cards(_) => {
            LegendEntry::new(Line::plain("4"), locale.say(&words::CHANGES_FROM_4_CARDS))
        }
        When::Holding(..) => {
            LegendEntry::new(Line::plain("*"), locale.say(&words::CHANGES_WITH_CARDS))
        }
    }
}
