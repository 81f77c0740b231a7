//! One rule's odds and chart against another's.

use serde_json::{Value, json};

use super::{OddsReport, words};
use crate::app::reports::{Printable, chart_words};
use crate::app::rulebook::game_name;
use crate::app::text::{Line, Locale, Tone};
use crate::maths::strategy::{Cell, Chart, Layout};

/// The columns that the place of a changed cell takes.
const PLACE_WIDTH: usize = 26;

pub(crate) struct Comparison<'a> {
    pub own: OddsAndChart<'a>,
    pub against: OddsAndChart<'a>,
}

pub(crate) struct OddsAndChart<'a> {
    pub odds: OddsReport<'a>,
    pub chart: Chart,
}

/// A cell that both charts have.
struct SharedCell<'a> {
    /// In the chart that is compared against.
    before: &'a Cell,
    after: &'a Cell,
}

impl Printable for Comparison<'_> {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        let sections = [
            self.own.odds.headline(locale),
            self.against.odds.headline(locale),
            self.what_changes(locale),
        ];
        sections.join(&Line::default())
    }

    fn json(&self) -> Value {
        let mut object = self.own.odds.json();
        object["against"] = self.against.odds.json();
        object["difference"] = self.difference().into();
        object["chart_changes"] = self.changed_cells().iter().map(SharedCell::json).collect();
        object
    }
}

impl Comparison<'_> {
    fn what_changes(&self, locale: Locale) -> Vec<Line> {
        let changed = self.changed_cells();
        let title = if self.shared_cells().is_empty() {
            locale.say(&words::NO_CELLS_IN_COMMON)
        } else {
            words::cells_that_change(locale, changed.len())
        };
        let mut lines = vec![
            Line::new(self.difference_in_words(locale), Tone::Strong),
            Line::plain(title),
        ];
        for cell in changed {
            lines.push(cell.line(locale, &self.own.chart.layout));
        }
        lines
    }

    fn difference(&self) -> f64 {
        self.own.odds.player_ev() - self.against.odds.player_ev()
    }

    fn difference_in_words(&self, locale: Locale) -> String {
        let other = game_name(locale.language, self.against.odds.rule.name());
        if self.own.odds.is_exact() && self.against.odds.is_exact() {
            words::return_changes(locale, &other, self.difference())
        } else {
            words::return_changes_by_an_estimate(locale, &other, self.difference())
        }
    }

    fn shared_cells(&self) -> Vec<SharedCell<'_>> {
        let mut shared = Vec::new();
        for after in self.own.chart.cells() {
            if let Some(before) = self.against.chart.cell(after.row(), after.column()) {
                shared.push(SharedCell { before, after });
            }
        }
        shared
    }

    fn changed_cells(&self) -> Vec<SharedCell<'_>> {
        let mut cells = self.shared_cells();
        cells.retain(SharedCell::has_changed);
        cells
    }
}

impl SharedCell<'_> {
    fn has_changed(&self) -> bool {
        self.before.best() != self.after.best() || self.before.otherwise() != self.after.otherwise()
    }

    fn line(&self, locale: Locale, layout: &Layout) -> Line {
        let place = chart_words::cell_place(locale, layout, self.after);
        let before = chart_words::cell(locale, self.before);
        let after = chart_words::cell(locale, self.after);
        Line::plain(format!("  {place}:"))
            .padded(PLACE_WIDTH)
            .then(format!("{before} -> {after}"), Tone::Plain)
    }

    fn json(&self) -> Value {
        let second_choice = |cell: &Cell| cell.otherwise().map(|action| action.to_string());
        json!({
            "section": self.after.row().section(),
            "hand": self.after.row().to_string(),
            "dealer": self.after.column().to_string(),
            "from": self.before.best().to_string(),
            "to": self.after.best().to_string(),
            "from_otherwise": second_choice(self.before),
            "to_otherwise": second_choice(self.after),
        })
    }
}
