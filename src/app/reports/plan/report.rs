//! A plan with all that it was made for, and its text.

use serde_json::Value;

use super::{CounterPlay, json, words};
use crate::app::reports::simulation::Figure;
use crate::app::reports::{PAGE_WIDTH, Printable, heading_from, paragraph};
use crate::app::rulebook::{Fact, RuleCard};
use crate::app::text::{Currency, Line, Locale, Tone, table};
use crate::language::Text;
use crate::maths::counting::CountMethod;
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

impl Printable for PlanReport<'_> {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        let mut sections = vec![
            self.opening(locale),
            self.conclusion_lines(locale),
            table(&self.ramp_rows(locale), 3),
            self.figures(locale).iter().map(Figure::line).collect(),
            self.trip_plot(locale),
        ];
        if let Some(differences) = &self.play.differences {
            sections.push(differences.lines(locale));
        }
        sections.push(self.closing(locale));
        sections.join(&Line::default())
    }

    fn json(&self) -> Value {
        json::plan(self)
    }
}

impl PlanReport<'_> {
    /// The rule's card, less its limits for bets, since the plan has its own.
    pub(super) fn rule_card(&self, locale: Locale) -> RuleCard {
        let mut card = RuleCard::new(self.rule, locale.language);
        let facts = &mut card.found.facts;
        facts.retain(|fact| !matches!(fact, Fact::Bets(..)));
        card
    }

    pub(super) fn method(&self) -> CountMethod {
        self.play.chart.method
    }

    /// A bet or a bankroll, in the user's currency.
    pub(super) fn money(&self, amount: u32) -> String {
        self.currency.whole(amount.into())
    }

    pub(super) fn trip_of(&self, hours: f64) -> Trip {
        Trip {
            rounds: hours * self.rounds_per_hour as f64,
            bankroll: self.terms.bankroll.into(),
        }
    }

    pub(super) fn whole_trip(&self) -> Trip {
        self.trip_of(self.hours)
    }

    /// The mean and the deviation of one hour are those of this trip.
    pub(super) fn one_hour(&self) -> Trip {
        self.trip_of(1.0)
    }

    fn opening(&self, locale: Locale) -> Vec<Line> {
        let card = self.rule_card(locale);
        let mut lines = heading_from(&card).wrapped(PAGE_WIDTH);
        lines.extend(paragraph(self.about_the_deal(locale, &card)));
        lines
    }

    fn conclusion_lines(&self, locale: Locale) -> Vec<Line> {
        let tone = if self.plan.conclusion.meets_risk() {
            Tone::Good
        } else {
            Tone::Bad
        };
        Line::new(words::conclusion(locale, self), tone).wrapped(PAGE_WIDTH)
    }

    fn closing(&self, locale: Locale) -> Vec<Line> {
        let source = self.about_the_figures(locale);
        let what_next = words::what_next(locale, &self.money(self.terms.bets.chip));
        paragraph(format!("{source} {what_next}"))
    }
}
