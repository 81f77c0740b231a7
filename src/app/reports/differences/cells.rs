//! The cells of a user's chart that aren't ours, with what each costs.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{add_cost_json, cost_in_words, words};
use crate::app::reports::chart_file::Label;
use crate::app::reports::{chart_words, indented, paragraph};
use crate::app::text::{Line, Locale, Tone, beside, percent};
use crate::maths::strategy::{Difference, Differences, Layout, Row, Sheet};

/// A smaller cost is printed as 0.0000%.
const SMALLEST_SHOWN: f64 = 0.000_000_5;

pub(crate) struct ChartFromFile {
    pub file: String,
    pub layout: Layout,
    /// The obvious rows that the file leaves out.
    pub rows_from_ours: Vec<Row>,
    pub differences: Differences,
}

impl ChartFromFile {
    /// What the whole chart loses against ours, as a sentence.
    pub fn cost_in_words(&self, locale: Locale) -> String {
        cost_in_words(locale, &self.differences.cost)
    }

    /// The rows that are ours, and then the cells that aren't.
    pub fn lines(&self, locale: Locale) -> Vec<Line> {
        let mut lines = vec![Line::default()];
        if !self.rows_from_ours.is_empty() {
            let note = words::rows_are_ours(locale, &self.rows_from_ours);
            lines.extend(paragraph(note));
        }
        if self.differences.has_suits_that_cannot_be_followed() {
            lines.extend(paragraph(locale.say(&words::SUITS_MAKE_ESTIMATES)));
        }
        lines.extend(self.differing_cells(locale));
        lines
    }

    /// Adds its fields to a report's JSON.
    pub fn add_json(&self, object: &mut Value) {
        let name = |&row: &Row| Label::plain(Sheet::MAIN, row).to_string();
        add_cost_json(object, &self.differences.cost);
        object["differences"] = self.differences.cells.iter().map(difference_json).collect();
        object["rows_from_our_chart"] = self.rows_from_ours.iter().map(name).collect();
    }

    fn differing_cells(&self, locale: Locale) -> Vec<Line> {
        let cells = &self.differences.cells;
        if cells.is_empty() {
            return vec![Line::plain(locale.say(&words::NO_CELL_DIFFERS))];
        }
        let mut lines = vec![Line::plain(locale.say(&words::CELLS_THAT_DIFFER))];
        lines.extend(indented(self.table(locale), 2));
        if cells.iter().any(|cell| cell.cost < -SMALLEST_SHOWN) {
            lines.push(Line::plain(locale.say(&words::BELOW_ZERO_IS_A_GAIN)));
        }
        lines
    }

    fn table(&self, locale: Locale) -> Vec<Line> {
        let cost_title = match self.differences.cost.caveat {
            None => words::COSTS,
            Some(_) => words::COSTS_ABOUT,
        };
        let column = |title| vec![Line::new(locale.say(&title), Tone::Strong)];
        let mut hands = column(words::HAND);
        let mut theirs = column(words::YOUR_CHART);
        let mut ours = column(words::OUR_CHART);
        let mut costs = column(cost_title);
        for cell in &self.differences.cells {
            let place = chart_words::difference_place(locale, &self.layout, cell);
            let our_moves = chart_words::moves(locale, cell.our_shown_moves());
            hands.push(Line::plain(place));
            theirs.push(Line::plain(words::their_moves(locale, cell)));
            ours.push(Line::plain(our_moves));
            costs.push(Line::plain(format!("{:>8}", percent(cell.cost, 4))));
        }
        beside(&[hands, theirs, ours, costs], 2)
    }
}

fn difference_json(difference: &Difference) -> Value {
    let label = Label {
        sheet: difference.sheet,
        row: difference.row,
        when: difference.when,
    };
    json!({
        "cell": format!("{label} v {}", difference.column),
        "theirs": difference.their_shown_moves().iter().join("/"),
        "ours": difference.our_shown_moves().iter().join("/"),
        "cost": difference.cost,
    })
}
