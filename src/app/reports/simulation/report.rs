//! The result of a simulation.

use serde_json::Value;

use super::{Figure, Play, SimulatedPlayer, by_count, error_bars, json, words};
use crate::app::reports::{Printable, counting_words, heading, paragraph};
use crate::app::text::{Line, Locale};
use crate::maths::counting::CountKind;
use crate::maths::simulation::{ByCount, Edge, Interval, Outlook, Report, Z_95};
use crate::rule::Rule;

pub(crate) struct SimulationReport<'a> {
    pub rule: &'a dyn Rule,
    pub player: SimulatedPlayer<'a>,
    pub seed: u64,
    pub report: Report,
    /// Shown only if the player counted.
    pub by_count: ByCount,
    /// In units.
    pub bankroll: Option<f64>,
    pub was_interrupted: bool,
}

impl Printable for SimulationReport<'_> {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        let mut lines = vec![heading(locale, self.rule)];
        lines.extend(paragraph(self.player.story(locale)));
        lines.extend(self.count_note(locale));
        lines.extend(self.figures(locale).iter().map(Figure::line));
        if let Some(outlook) = self.report.outlook() {
            lines.extend(self.error_note(locale, &outlook));
        }
        if let Some(method) = self.player.method {
            lines.push(Line::default());
            lines.extend(by_count::lines(locale, &self.by_count, method.kind));
        }
        if let Play::File(file) = &self.player.play {
            lines.extend(file.lines(locale));
        }
        lines
    }

    fn json(&self) -> Value {
        json::simulation(self)
    }
}

impl SimulationReport<'_> {
    /// The 95% interval of the return. One round is too few to give it.
    pub(super) fn interval(&self) -> Option<Interval> {
        let reach = Z_95 * self.report.standard_error()?;
        Some(Interval {
            low: self.report.player_ev() - reach,
            high: self.report.player_ev() + reach,
        })
    }

    /// The true count of a balanced system goes without saying.
    fn count_note(&self, locale: Locale) -> Vec<Line> {
        let Some(method) = self.player.method else {
            return Vec::new();
        };
        let deck = self.rule.deck();
        if method.kind == CountKind::True && method.system.is_balanced(deck) {
            return Vec::new();
        }
        paragraph(counting_words::how_to_count(locale, method, deck))
    }

    /// What the error bars mean. A player who clearly loses has none, and ruin is certain.
    fn error_note(&self, locale: Locale, outlook: &Outlook) -> Vec<Line> {
        if outlook.edge() == Edge::Loses {
            Vec::new()
        } else if self.player.counts() {
            paragraph(error_bars::note(locale, outlook))
        } else if self.bankroll.is_some() {
            paragraph(locale.say(&words::WHAT_BRACKETS_MEAN))
        } else {
            Vec::new()
        }
    }
}
