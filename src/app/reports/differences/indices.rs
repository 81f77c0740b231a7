//! The indices of a user's file that aren't ours, so that a typing slip shows.

use serde_json::{Value, json};

use crate::app::reports::chart_file::index_text;
use crate::app::reports::paragraph;
use crate::app::reports::{chart_words, counting_words};
use crate::app::text::{Line, Locale, beside, capitalised};
use crate::language::say;
use crate::maths::counting::{IndexedCell, IndexedChart, Subject};
use crate::maths::strategy::Layout;
use crate::rule::Action;

pub(crate) struct IndexDifferences {
    layout: Layout,
    /// Insurance first, and then in the chart's order.
    cells: Vec<IndexDifference>,
}

struct IndexDifference {
    subject: Subject,
    theirs: IndexedCell,
    ours: IndexedCell,
}

impl IndexDifferences {
    /// An index that `theirs` leaves out is no difference, since nobody learns them all. Insurance
    /// is the exception, being worth the most by far.
    pub fn between(theirs: &IndexedChart, ours: &IndexedChart) -> Self {
        let mut cells = Vec::new();
        let insurance = |chart: &IndexedChart| {
            let index = chart.cells.get(&Subject::Insurance).cloned();
            index.unwrap_or(IndexedCell::plain(vec![Action::Decline]))
        };
        if insurance(theirs) != insurance(ours) {
            cells.push(IndexDifference {
                subject: Subject::Insurance,
                theirs: insurance(theirs),
                ours: insurance(ours),
            });
        }
        for cell in ours.chart.cells() {
            let without_index = IndexedCell::plain(vec![cell.best()]);
            let our_index = ours.indexed(cell).unwrap_or(&without_index);
            if let Some(their_index) = theirs.indexed(cell)
                && !their_index.is_part_of(our_index)
            {
                cells.push(IndexDifference {
                    subject: Subject::of(cell),
                    theirs: their_index.clone(),
                    ours: our_index.clone(),
                });
            }
        }
        Self {
            layout: ours.chart.layout.clone(),
            cells,
        }
    }

    pub(crate) fn lines(&self, words: Locale) -> Vec<Line> {
        let language = words.language;
        if self.cells.is_empty() {
            return paragraph(say!(
                language,
                "Every index in the file is one of ours for this table.",
                "파일의 인덱스는 모두 이 테이블의 기본 인덱스와 같습니다."
            ));
        }
        let mut lines = paragraph(say!(
            language,
            "Indices in the file that differ from ours for this table:",
            "이 테이블의 기본 인덱스와 다른 파일의 인덱스:"
        ));
        for difference in &self.cells {
            let place = chart_words::subject(words, &self.layout, difference.subject);
            let whose = [
                say!(language, "yours", "내 것"),
                say!(language, "ours", "기본"),
            ];
            let plays = [&difference.theirs, &difference.ours]
                .map(|cell| counting_words::indexed_cell(words, cell));
            let columns = [whose, plays].map(|column| Vec::from(column.map(Line::plain)));
            lines.push(Line::plain(format!("  {}", capitalised(&place))));
            for row in beside(&columns, 2) {
                lines.push(Line::plain("    ").join(row));
            }
        }
        lines
    }

    pub(crate) fn json(&self) -> Value {
        let entry = |difference: &IndexDifference| {
            json!({
                "cell": difference.subject.to_string(),
                "theirs": index_text(&difference.theirs),
                "ours": index_text(&difference.ours),
            })
        };
        self.cells.iter().map(entry).collect()
    }
}
