//! A counter's plan: as text here, as [`json`], and as one [`sheet`] to print.

mod figures;
mod json;
mod sheet;
mod trip_plot;
mod words;

use serde_json::Value;

use crate::app::reports::chart::indexed::LEAST_WORTH_SHOWN;
use crate::app::reports::differences::indices::IndexDifferences;
use crate::app::reports::simulation::figure::Figure;
use crate::app::reports::{PAGE_WIDTH, Printable, heading_from, paragraph};
use crate::app::rulebook::{Fact, RuleCard};
use crate::app::text::{Currency, Line, Locale, Tone, table};
use crate::language::Text;
use crate::maths::counting::{IndexedChart, Indices};
use crate::maths::plan::{Plan, Terms, Trip};
use crate::maths::simulation::Seating;
use crate::rule::Rule;

pub(crate) struct PlanReport<'a> {
    pub plan: Plan,
    pub rule: &'a dyn Rule,
    pub play: &'a CounterPlay,
    pub seating: Seating<'a>,
    pub terms: Terms,
    pub currency: Currency,
    /// What has been warned of, which a sheet has to say again.
    pub doubts: Vec<Text>,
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
    /// How many indices that leaves out.
    pub number_worthless: usize,
    /// The file that it came from, if it isn't ours.
    pub file: Option<String>,
    /// Those of the file's indices that aren't ours.
    pub differences: Option<IndexDifferences>,
}

impl CounterPlay {
    /// With every index of `chart` on the sheet.
    pub fn of(chart: IndexedChart) -> Self {
        Self {
            number_of_indices: chart.number_of_indices(),
            worth_learning: chart.clone(),
            number_worthless: 0,
            chart,
            file: None,
            differences: None,
        }
    }

    pub fn of_ours(indices: Indices) -> Self {
        let number_of_indices = indices.iter().count();
        let worth_learning = indices.clone().worth_at_least(LEAST_WORTH_SHOWN);
        Self {
            number_of_indices,
            number_worthless: number_of_indices - worth_learning.iter().count(),
            worth_learning: worth_learning.on_chart,
            ..Self::of(indices.on_chart)
        }
    }
}

impl PlanReport<'_> {
    /// The rule's card, less its limits for bets, since the plan has its own.
    fn rule_card(&self, words: Locale) -> RuleCard {
        let mut card = RuleCard::new(self.rule, words.language);
        let facts = &mut card.found.facts;
        facts.retain(|fact| !matches!(fact, Fact::Bets(..)));
        card
    }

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
    fn lines(&self, words: Locale) -> Vec<Line> {
        let card = self.rule_card(words);
        let mut about = heading_from(&card).wrapped(PAGE_WIDTH);
        about.extend(paragraph(self.about_the_deal(words, &card)));

        let tone = if self.plan.conclusion.meets_risk() {
            Tone::Good
        } else {
            Tone::Bad
        };
        let mut sections = vec![
            about,
            Line::new(self.conclusion(words), tone).wrapped(PAGE_WIDTH),
            table(&self.ramp_rows(words), 3),
            self.figures(words).iter().map(Figure::line).collect(),
            self.trip_plot(words),
        ];
        if let Some(differences) = &self.play.differences {
            sections.push(differences.lines(words));
        }
        let last_words = [self.method_note(words), self.what_next(words)];
        sections.push(paragraph(last_words.join(" ")));
        sections.join(&Line::default())
    }

    fn json(&self) -> Value {
        json::plan(self)
    }
}
