//! What `chart` prints: the grids, under what they are for.

use serde_json::Value;

use super::json::chart_json;
use super::{AlikeRows, Grids, Page, TipList, words};
use crate::app::reports::{PAGE_WIDTH, Printable, heading, seen_note};
use crate::app::rulebook::RuleCard;
use crate::app::text::{Line, Locale};
use crate::maths::strategy::Chart;
use crate::rule::Rule;

pub(crate) struct ChartReport<'a> {
    pub rule: &'a dyn Rule,
    pub chart: Chart,
    /// How many cards have left the deck.
    pub seen: usize,
    /// Whether it is to fit on one screen.
    pub is_compact: bool,
}

impl Printable for ChartReport<'_> {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        let mut lines = heading(locale, self.rule).wrapped(PAGE_WIDTH);
        lines.extend(self.remarks(locale));
        lines.extend(self.grid_lines(locale));
        lines
    }

    fn json(&self) -> Value {
        chart_json(self.rule, &self.chart)
    }
}

impl ChartReport<'_> {
    /// The web page that prints it on one sheet, with its `tips`.
    pub fn page(&self, locale: Locale, tips: TipList) -> String {
        let card = RuleCard::new(self.rule, locale.language);
        let mut paragraphs = vec![card.description.clone(), card.all_facts().join(". ") + "."];
        paragraphs.extend(self.remarks(locale).iter().map(Line::to_string));
        paragraphs.push(locale.say(&words::HOW_TO_READ));
        let page = Page {
            title: words::page_title(locale, &card.title()),
            paragraphs,
            in_bold: Vec::new(),
            panels: Vec::new(),
            grids: Grids::plain(locale, &self.chart, AlikeRows::Merged),
            tips: Some(tips),
            small_print: None,
        };
        page.html(locale)
    }

    /// What the chart is for, if not a full deck, and whether it is an estimate.
    pub fn remarks(&self, locale: Locale) -> Vec<Line> {
        let mut remarks = Vec::new();
        remarks.extend(seen_note(locale, self.seen));
        if let Some(caveat) = self.chart.caveat() {
            remarks.push(Line::plain(words::is_an_estimate(locale, &caveat)));
        }
        remarks
    }

    fn grid_lines(&self, locale: Locale) -> Vec<Line> {
        let grids = Grids::plain(locale, &self.chart, self.alike_rows());
        if grids.grids.is_empty() {
            return vec![Line::plain(locale.say(&words::NO_CHART))];
        }
        if self.is_compact {
            return grids.compact(PAGE_WIDTH);
        }
        let how_to_read = Line::plain(locale.say(&words::HOW_TO_READ));
        let mut lines = vec![how_to_read, Line::default()];
        lines.extend(grids.stacked(PAGE_WIDTH));
        lines
    }

    fn alike_rows(&self) -> AlikeRows {
        if self.is_compact {
            AlikeRows::Merged
        } else {
            AlikeRows::Apart
        }
    }
}
