//! Writing a chart as CSV. No user's text goes into it, so nothing needs quotes.

use itertools::Itertools;

use super::Label;
use crate::maths::strategy::{Cell, Chart, Column};
use crate::rule::Action;

/// A row for each hand and a column for each dealer's start. Rows of exceptions come last.
pub(crate) fn csv_lines(chart: &Chart) -> Vec<String> {
    let (columns, sheets) = (chart.columns(), chart.sheets());
    let cells = || {
        sheets.iter().flat_map(|&sheet| {
            let cells = chart.cells_on(sheet);
            cells.map(move |cell| (Label::plain(sheet, cell.row()), cell))
        })
    };
    let exceptions = cells().flat_map(|(label, cell)| {
        cell.exceptions.iter().map(move |exception| Label {
            when: Some(exception.when),
            ..label
        })
    });
    let labels = cells()
        .map(|(label, _)| label)
        .chain(exceptions.sorted_by_key(|label| (label.sheet, label.row.order(), label.when)))
        .dedup();
    let row = |label: Label| {
        let play = |&column: &Column| {
            chart
                .cell_on(label.sheet, label.row, column)
                .and_then(|cell| play(cell, label))
                .unwrap_or_default()
        };
        [label.section(), label.row.to_string()]
            .into_iter()
            .chain(columns.iter().map(play))
            .join(",")
    };
    let titles = ["section", "hand"]
        .map(str::to_owned)
        .into_iter()
        .chain(columns.iter().map(Column::to_string))
        .join(",");
    [titles].into_iter().chain(labels.map(row)).collect()
}

fn play(cell: &Cell, label: Label) -> Option<String> {
    let written =
        |best: Action, otherwise: Option<Action>| [best].into_iter().chain(otherwise).join("/");
    let Some(when) = label.when else {
        return Some(written(cell.best(), cell.otherwise()));
    };
    cell.exceptions
        .iter()
        .find(|exception| exception.when == when)
        .map(|exception| written(exception.ranking[0], exception.otherwise()))
}
