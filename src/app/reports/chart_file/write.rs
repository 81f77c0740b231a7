//! Writing a chart as CSV. No user's text goes into it, so nothing needs quotes.

use itertools::Itertools;

use super::Label;
use crate::app::text::signed_count;
use crate::maths::counting::{CountKind, CountMethod, IndexedCell, IndexedChart, Subject};
use crate::maths::strategy::{Chart, Column, first_choices};

/// A row for each hand and a column for each dealer's start. Rows of exceptions come last.
pub(crate) fn csv_lines(chart: &Chart) -> Vec<String> {
    table_lines(chart, |label, column| cell_text(chart, label, column))
}

/// The same with the indices in their cells, and then a row for insurance and one for the count.
pub(crate) fn indexed_csv_lines(indexed: &IndexedChart) -> Vec<String> {
    let chart = &indexed.chart;
    let mut lines = table_lines(chart, |label, column| {
        match indexed.cells.get(&Subject::Cell(label.row, column)) {
            Some(cell) if label.can_have_index() => index_text(cell),
            _ => cell_text(chart, label, column),
        }
    });

    // Some programs want every row as long as the first.
    let empty_cells = ",".repeat(chart.columns().len());
    if let Some(insurance) = indexed.cells.get(&Subject::Insurance) {
        let index = insurance_text(insurance);
        lines.push(format!("insurance,{index}{empty_cells}"));
    }
    if !indexed.cells.is_empty() {
        let method = method_text(indexed.method);
        lines.push(format!("system,{method}{empty_cells}"));
    }
    lines
}

fn table_lines(chart: &Chart, text_at: impl Fn(Label, Column) -> String) -> Vec<String> {
    let columns = chart.columns();
    let mut lines = vec![format!("section,hand,{}", columns.iter().join(","))];
    for label in labels(chart) {
        let mut cells = columns.iter().map(|&column| text_at(label, column));
        let cells = cells.join(",");
        lines.push(format!("{},{},{cells}", label.section(), label.row));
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

/// Such as `hit +4 double/hit`.
pub(crate) fn index_text(cell: &IndexedCell) -> String {
    let mut text = cell.lowest.iter().join("/");
    for change in &cell.changes {
        let count = signed_count(change.count);
        let moves = change.moves.iter().join("/");
        text += &format!(" {count} {moves}");
    }
    text
}

/// Just the count, where that is to insure from there up.
fn insurance_text(cell: &IndexedCell) -> String {
    match cell.insures_from() {
        Some(count) => signed_count(count),
        None => index_text(cell),
    }
}

/// Such as `ko running`. Tags come after a word, since a spreadsheet would take `-1 1` for a formula.
fn method_text(method: CountMethod) -> String {
    let text = match method.system.name() {
        Some(name) => name.to_owned(),
        None => format!("tags {}", method.system).replace(',', " "),
    };
    match method.kind {
        CountKind::True => text,
        CountKind::Running => text + " running",
    }
}
