//! Which sentences make up each paragraph of a plan.

use super::{PlanReport, words};
use crate::app::reports::counting_words;
use crate::app::reports::simulation::error_bars;
use crate::app::rulebook::{Fact, RuleCard};
use crate::app::text::{Locale, capitalised};

impl PlanReport<'_> {
    /// What the heading's rules leave out, and then the play.
    pub(super) fn about_the_deal(&self, locale: Locale, card: &RuleCard) -> String {
        let penetration = card.facts_that(|fact| matches!(fact, Fact::Penetration(_)));
        let penetration = capitalised(&penetration);
        format!("{penetration}. {}", self.about_the_play(locale))
    }

    /// All that the player does but bet.
    pub(super) fn about_the_play(&self, locale: Locale) -> String {
        let deck = self.rule.deck();
        let mut sentences = vec![words::pace(locale, self.rounds_per_hour)];
        sentences.extend(counting_words::seating(locale, &self.seating));
        sentences.push(words::count_and_chart(locale, self.play, deck));
        sentences.push(counting_words::how_to_count(locale, self.method(), deck));
        sentences.join(" ")
    }

    /// Where they come from, and what their error bars mean.
    pub(super) fn about_the_figures(&self, locale: Locale) -> String {
        let outlook = &self.plan.outlook;
        let mut sentences = Vec::new();
        if self.plan.was_interrupted {
            sentences.push(locale.say(&words::WAS_STOPPED_EARLY));
        }
        sentences.push(words::source_of_figures(locale, outlook.rounds, self.seed));
        sentences.push(error_bars::note(locale, outlook));
        sentences.join(" ")
    }
}
