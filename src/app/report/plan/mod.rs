//! A counter's plan: as text here, as [`json`], and as one [`sheet`] to print.

mod figures;
mod json;
mod sheet;
mod trip_plot;
mod words;

use serde_json::Value;

use super::error_bars::Figure;
use super::{PAGE_WIDTH, Printable, heading_from, paragraph};
use crate::app::rule_card::RuleCard;
use crate::app::text::{Currency, Line, Tone, table};
use crate::app::words::Words;
use crate::maths::counting::IndexedChart;
use crate::maths::plan::{Plan, Terms, Trip, Verdict};
use crate::maths::simulation::Seating;
use crate::rule::Rule;

pub(crate) struct PlanReport<'a> {
    pub plan: Plan,
    pub rule: &'a dyn Rule,
    pub play: &'a CounterPlay,
    pub seating: Seating<'a>,
    pub terms: Terms,
    pub currency: Currency,
    /// The rounds that are dealt, whether they are played or watched.
    pub rounds_per_hour: u64,
    /// The length of the trip.
    pub hours: f64,
    pub seed: u64,
}

/// How the counter plays the hands.
pub(crate) struct CounterPlay {
    pub chart: IndexedChart,
    pub number_of_indices: usize,
    /// The chart without the indices that are worth nothing, for the sheet.
    pub worth_learning: IndexedChart,
    /// The file that it came from, if it isn't ours.
    pub file: Option<String>,
}

impl CounterPlay {
    /// With every index of `chart` on the sheet.
    pub fn of(chart: IndexedChart, file: Option<String>) -> Self {
        Self {
            number_of_indices: chart.number_of_indices(),
            worth_learning: chart.clone(),
            chart,
            file,
        }
    }
}

impl PlanReport<'_> {
    fn trip(&self, hours: f64) -> Trip {
        Trip {
            rounds: hours * self.rounds_per_hour as f64,
            bankroll: self.terms.bankroll.into(),
        }
    }

    /// The mean and the deviation of one hour are those of this trip.
    fn one_hour(&self) -> Trip {
        self.trip(1.0)
    }
}

impl Printable for PlanReport<'_> {
    fn lines(&self, words: Words) -> Vec<Line> {
        let card = RuleCard::new(self.rule, words.language);
        let mut about = heading_from(words, &card).wrapped(PAGE_WIDTH);
        about.extend(paragraph(self.about_the_deal(words, &card)));

        let tone = match self.plan.verdict {
            Verdict::WithinRisk => Tone::Good,
            _ => Tone::Bad,
        };
        let sections = [
            about,
            Line::new(self.verdict(words), tone).wrapped(PAGE_WIDTH),
            table(&self.ramp_rows(words), 3),
            self.figures(words).iter().map(Figure::line).collect(),
            self.trip_plot(words),
            paragraph(format!(
                "{} {}",
                self.method_note(words),
                words::how_to_print(words)
            )),
        ];
        sections.join(&Line::default())
    }

    fn json(&self) -> Value {
        json::plan(self)
    }
}
