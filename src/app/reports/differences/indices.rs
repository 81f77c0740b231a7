//! The indices of a user's file that aren't ours, so that a typing slip shows.

use serde_json::{Value, json};

use super::words;
use crate::app::reports::chart_file::index_text;
use crate::app::reports::{chart_words, indented, paragraph};
use crate::app::text::{Line, Locale, beside, capitalised};
use crate::maths::counting::{IndexedCell, IndexedChart, Subject};
use crate::maths::strategy::{Cell, Layout};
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
    pub fn between(theirs: &IndexedChart, ours: &IndexedChart) -> Self {
        let mut cells = Vec::new();
        cells.extend(IndexDifference::in_insurance(theirs, ours));
        for cell in ours.chart.cells() {
            cells.extend(IndexDifference::in_cell(cell, theirs, ours));
        }
        Self {
            layout: ours.chart.layout.clone(),
            cells,
        }
    }

    pub fn lines(&self, locale: Locale) -> Vec<Line> {
        if self.cells.is_empty() {
            return paragraph(locale.say(&words::NO_INDEX_DIFFERS));
        }
        let mut lines = paragraph(locale.say(&words::INDICES_THAT_DIFFER));
        for difference in &self.cells {
            lines.extend(indented(difference.lines(locale, &self.layout), 2));
        }
        lines
    }

    pub fn json(&self) -> Value {
        self.cells.iter().map(IndexDifference::json).collect()
    }
}

impl IndexDifference {
    /// This index is worth the most by far, so it is a difference even to leave it out.
    fn in_insurance(theirs: &IndexedChart, ours: &IndexedChart) -> Option<Self> {
        let theirs = insurance_in(theirs);
        let ours = insurance_in(ours);
        if theirs == ours {
            return None;
        }
        Some(Self {
            subject: Subject::Insurance,
            theirs,
            ours,
        })
    }

    /// An index that `theirs` leaves out is no difference, since nobody learns them all.
    fn in_cell(cell: &Cell, theirs: &IndexedChart, ours: &IndexedChart) -> Option<Self> {
        let theirs = theirs.indexed(cell)?.clone();
        let ours = match ours.indexed(cell) {
            Some(index) => index.clone(),
            None => IndexedCell::plain(vec![cell.best()]),
        };
        if theirs.is_part_of(&ours) {
            return None;
        }
        Some(Self {
            subject: Subject::of(cell),
            theirs,
            ours,
        })
    }

    /// The place, and under it their play and ours.
    fn lines(&self, locale: Locale, layout: &Layout) -> Vec<Line> {
        let place = chart_words::subject(locale, layout, self.subject);
        let whose = vec![
            Line::plain(locale.say(&words::YOUR_INDEX)),
            Line::plain(locale.say(&words::OUR_INDEX)),
        ];
        let plays = vec![
            Line::plain(chart_words::indexed_cell(locale, &self.theirs)),
            Line::plain(chart_words::indexed_cell(locale, &self.ours)),
        ];
        let mut lines = vec![Line::plain(capitalised(&place))];
        lines.extend(indented(beside(&[whose, plays], 2), 2));
        lines
    }

    fn json(&self) -> Value {
        json!({
            "cell": self.subject.to_string(),
            "theirs": index_text(&self.theirs),
            "ours": index_text(&self.ours),
        })
    }
}

fn insurance_in(chart: &IndexedChart) -> IndexedCell {
    match chart.cells.get(&Subject::Insurance) {
        Some(index) => index.clone(),
        None => IndexedCell::plain(vec![Action::Decline]),
    }
}
