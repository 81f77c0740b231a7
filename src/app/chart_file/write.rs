//! Writing a chart as CSV. No user's text goes into it, so nothing needs quotes.

use itertools::Itertools;

use super::Label;
use crate::maths::strategy::{Chart, Column, first_choices};

/// A row for each hand and a column for each dealer's start. Rows of exceptions come last.
pub(crate) fn csv_lines(chart: &Chart) -> Vec<String> {
    let columns = chart.columns();
    let mut lines = vec![format!("section,hand,{}", columns.iter().join(","))];
    for label in labels(chart) {
        let mut cells = columns
            .iter()
            .map(|&column| cell_text(chart, label, column));
        lines.push(format!(
            "{},{},{}",
            label.section(),
            label.row,
            cells.join(",")
        ));
    }
    lines
}

/// The file's rows, in order.
fn labels(chart: &Chart) -> Vec<Label> {
    let mut rows = Vec::new();
    let mut exceptions = Vec::new();
    for sheet in chart.sheets() {
        for cell in chart.cells_on(sheet) {
            let label = Label::plain(sheet, cell.row());
            rows.push(label);
            for exception in &cell.exceptions {
                let when = Some(exception.when);
                exceptions.push(Label { when, ..label });
            }
        }
    }
    exceptions.sort_by_key(|label| (label.sheet, label.row.order(), label.when));
    rows.into_iter().chain(exceptions).dedup().collect()
}

/// Such as `double/hit`. It is empty where the chart has no such cell, or no such exception to it.
fn cell_text(chart: &Chart, label: Label, column: Column) -> String {
    let Some(cell) = chart.cell_on(label.sheet, label.row, column) else {
        return String::new();
    };
    let Some(when) = label.when else {
        return first_choices(&cell.ranking).iter().join("/");
    };
    match cell.exceptions.iter().find(|other| other.when == when) {
        Some(exception) => first_choices(&exception.ranking).iter().join("/"),
        None => String::new(),
    }
}
