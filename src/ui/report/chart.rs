//! The strategy chart as a grid, as CSV and as JSON.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Printable, banded, heading};
use crate::language::say;
use crate::notation::answer::key_for;
use crate::rule::{Action, Rule};
use crate::strategy::{Cell, Chart, Column, Row};
use crate::ui::{Line, Tone, Words};

pub(crate) struct ChartReport<'a> {
    pub rule: &'a dyn Rule,
    pub chart: Chart,
}

impl Printable for ChartReport<'_> {
    fn lines(&self, words: Words) -> Vec<Line> {
        let (language, mut lines) = (words.language, vec![heading(words, self.rule)]);
        lines.extend(self.caveat(words));
        let has_splits = self.chart.cells().any(|cell| cell.best() == Action::Split);
        let rows =
            self.rows().into_iter().filter(|row| has_splits || !matches!(row, Row::Pair(_))).collect_vec();
        if rows.is_empty() {
            return [
                lines,
                vec![Line::plain(say!(
                    language,
                    "The player never has a choice, so there is no chart.",
                    "플레이어가 선택할 것이 없어 전략표가 없습니다."
                ))],
            ]
            .concat();
        }
        lines.push(Line::plain(say!(
            language,
            "Your hand is on the left, and what the dealer shows is along the top.",
            "왼쪽은 내 핸드, 위쪽은 딜러가 보여 주는 카드입니다."
        )));
        for section in rows.chunk_by(|a, b| a.section() == b.section()) {
            lines.push(Line::default());
            lines.extend(self.grid(words, section));
        }
        [lines, vec![Line::default()], self.legend(words)].concat()
    }

    fn json(&self) -> Value {
        let sections = |pick: fn(&Cell) -> Option<Action>| {
            let mut sections = json!({ "hard": {}, "soft": {}, "pairs": {} });
            for (cell, action) in self.chart.cells().filter_map(|cell| Some((cell, pick(cell)?))) {
                sections[cell.row().section()][cell.row().to_string()][cell.column().to_string()] =
                    action.to_string().into();
            }
            sections
        };
        let mut object = sections(|cell| Some(cell.best()));
        (object["otherwise"], object["rule"]) = (sections(Cell::otherwise), self.rule.name().into());
        object["method"] = if self.chart.caveat().is_some() { "estimated" } else { "exact" }.into();
        if let Some(caveat) = self.chart.caveat() {
            object["reason"] = caveat.to_string().into();
        }
        object
    }
}

impl ChartReport<'_> {
    /// A row for each hand and a column for each dealer's start. No user's text goes into it.
    pub fn csv(&self) -> Vec<Line> {
        let columns = self.chart.columns();
        let text = |cell: &Cell| [cell.best()].into_iter().chain(cell.otherwise()).join("/");
        let row = |row: Row| {
            let cells =
                columns.iter().map(|&column| self.chart.cell(row, column).map(text).unwrap_or_default());
            [row.section().to_owned(), row.to_string()].into_iter().chain(cells).join(",")
        };
        let titles = ["section".to_owned(), "hand".to_owned()]
            .into_iter()
            .chain(columns.iter().map(Column::to_string))
            .join(",");
        [titles].into_iter().chain(self.rows().into_iter().map(row)).map(Line::plain).collect()
    }

    pub fn caveat(&self, words: Words) -> Option<Line> {
        let reason = words.of(&self.chart.caveat()?);
        Some(Line::plain(say!(
            words.language,
            "This chart is an estimate: {reason}.",
            "이 전략표는 추정입니다. {reason}."
        )))
    }

    fn rows(&self) -> Vec<Row> {
        self.chart.cells().map(Cell::row).dedup().collect()
    }

    fn grid(&self, words: Words, rows: &[Row]) -> Vec<Line> {
        let columns = self.chart.columns();
        let title = match rows[0] {
            Row::Hard(_) => say!(words.language, "Hard", "하드"),
            Row::Soft(_) => say!(words.language, "Soft", "소프트"),
            Row::Pair(_) => say!(words.language, "Pairs", "페어"),
        };
        let titles =
            columns.iter().map(|column| Line::new(format!("{:<3}", column.to_string()), Tone::Strong));
        let titles = [Line::new(title, Tone::Strong).padded(7)].into_iter().chain(titles).collect();
        let row = |&row: &Row| {
            let label = if let Row::Pair(rank) = row { format!("{rank},{rank}") } else { row.to_string() };
            let cells = columns
                .iter()
                .map(|&column| self.chart.cell(row, column).map_or_else(|| Line::plain("-"), code).padded(3));
            [Line::new(label, Tone::Strong)].into_iter().chain(cells).collect()
        };
        banded(&[titles].into_iter().chain(rows.iter().map(row)).collect_vec(), 1, 17)
    }

    fn legend(&self, words: Words) -> Vec<Line> {
        let kinds = self
            .chart
            .cells()
            .unique_by(|cell| (cell.best(), cell.otherwise()))
            .sorted_by_key(|cell| (cell.best() as u8, code(cell).to_string()));
        let mut lines =
            kinds.map(|cell| code(cell).padded(4).then(cell_words(words, cell), Tone::Plain)).collect_vec();
        if self.chart.columns().iter().any(|column| matches!(column, Column::Soft(_))) {
            lines.push(Line::plain(say!(
                words.language,
                "Columns are the dealer's totals; S12 is soft 12.",
                "열은 딜러의 점수이며, S12는 소프트 12입니다."
            )));
        }
        lines
    }
}

/// The move's key as a capital, then the second choice's in lower case.
fn code(cell: &Cell) -> Line {
    let letters: String = [key_for(cell.best()).to_ascii_uppercase()]
        .into_iter()
        .chain(cell.otherwise().map(key_for))
        .collect();
    let tone = match cell.best() {
        Action::Stand => Tone::Bad,
        Action::Double => Tone::Good,
        Action::Split => Tone::Cool,
        Action::Surrender => Tone::Advice,
        _ => Tone::Plain,
    };
    Line::new(letters, tone)
}

pub(super) fn cell_words(words: Words, cell: &Cell) -> String {
    let best = words.of(&cell.best());
    let with_second = |second| say!(words.language, "{best}, else {second}", "{best}, 안 되면 {second}");
    cell.otherwise().map(|second| words.of(&second)).map(with_second).unwrap_or(best)
}

pub(super) fn row_words(words: Words, row: Row) -> String {
    match row {
        Row::Hard(total) => say!(words.language, "hard {total}", "하드 {total}"),
        Row::Soft(total) => say!(words.language, "soft {total}", "소프트 {total}"),
        Row::Pair(rank) => say!(words.language, "{rank},{rank}", "{rank} 페어"),
    }
}
