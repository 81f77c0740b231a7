//! How a chart of the user's own compares with ours.

use itertools::Itertools;
use serde_json::{Value, json};

use super::PAGE_WIDTH;
use crate::app::chart_file::Label;
use crate::app::text::{Line, Tone, beside, percent};
use crate::app::words::Words;
use crate::language::say;
use crate::maths::strategy::{Difference, Differences, Row, Sheet};
use crate::rule::Action;

pub(crate) struct ChartFromFile {
    pub file: String,
    /// The obvious rows that the file leaves out.
    pub rows_from_ours: Vec<Row>,
    pub differences: Differences,
}

impl ChartFromFile {
    /// The rows that are ours, and then the cells that aren't.
    pub(super) fn lines(&self, words: Words) -> Vec<Line> {
        let mut lines = vec![Line::default()];
        if !self.rows_from_ours.is_empty() {
            let rows = words.runs_of_rows(&self.rows_from_ours);
            let note = say!(
                words.language,
                "The file leaves out some obvious rows, so these are ours: {rows}.",
                "파일에 없는 당연한 행은 기본 전략표를 따랐습니다: {rows}."
            );
            lines.extend(Line::plain(note).wrapped(PAGE_WIDTH));
        }
        lines.extend(self.differing_cells(words));
        lines
    }

    fn differing_cells(&self, words: Words) -> Vec<Line> {
        let language = words.language;
        let cells = &self.differences.cells;
        if cells.is_empty() {
            return vec![Line::plain(say!(
                language,
                "No cell plays differently from our chart.",
                "기본 전략표와 다르게 플레이하는 칸은 없습니다."
            ))];
        }

        let title = say!(
            language,
            "Cells that differ from our chart, the costliest first:",
            "기본 전략표와 다른 칸(손해가 큰 순서):"
        );
        let column = |heading: String, field: &dyn Fn(&Difference) -> String| {
            let mut lines = vec![Line::new(heading, Tone::Strong)];
            lines.extend(cells.iter().map(field).map(Line::plain));
            lines
        };
        let columns = [
            column(say!(language, "Hand", "핸드"), &|cell| {
                words.difference_place(cell)
            }),
            column(say!(language, "Yours", "내 전략표"), &|cell| {
                words.moves(telling_moves(cell, &cell.theirs))
            }),
            column(say!(language, "Ours", "기본 전략표"), &|cell| {
                words.moves(telling_moves(cell, &cell.ours))
            }),
            column(say!(language, "Costs about", "손해(약)"), &|cell| {
                format!("{:>8}", percent(cell.cost, 4))
            }),
        ];

        let mut lines = vec![Line::plain(title)];
        for row in beside(&columns, 2) {
            lines.push(Line::plain("  ").join(row));
        }
        lines
    }

    /// Adds its fields to a report's JSON.
    pub(super) fn add_json(&self, object: &mut Value) {
        let name = |&row: &Row| Label::plain(Sheet::MAIN, row).to_string();
        object["cost_against_chart"] = self.differences.cost.into();
        object["differences"] = self.differences.cells.iter().map(cell_json).collect();
        object["rows_from_our_chart"] = self.rows_from_ours.iter().map(name).collect();
    }
}

fn cell_json(cell: &Difference) -> Value {
    let label = Label {
        sheet: cell.sheet,
        row: cell.row,
        when: cell.when,
    };
    json!({
        "cell": format!("{label} v {}", cell.column),
        "theirs": telling_moves(cell, &cell.theirs).iter().join("/"),
        "ours": telling_moves(cell, &cell.ours).iter().join("/"),
        "cost": cell.cost,
    })
}

/// As many of one side's `moves` as it takes to show the difference.
fn telling_moves<'a>(cell: &Difference, moves: &'a [Action]) -> &'a [Action] {
    if cell.is_in_second_choice() {
        moves
    } else {
        &moves[..1]
    }
}
