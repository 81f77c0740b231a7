//! The table of what to bet at each count, which the text and the sheet both show.

use super::{PlanReport, words};
use crate::app::reports::{NO_FIGURE, counting_words, plain_row, titles};
use crate::app::text::{Line, Locale, percent, signed};

impl PlanReport<'_> {
    /// The titles, and then a row for each step.
    pub(super) fn ramp_rows(&self, locale: Locale) -> Vec<Vec<Line>> {
        let mut rows = vec![self.ramp_titles(locale)];
        for (place, step) in self.plan.ramp.0.iter().enumerate() {
            let result = &self.plan.step_results[place];
            rows.push(plain_row([
                words::counts(locale, self.lowest_count(place), self.highest_count(place)),
                self.money(step.bet),
                percent(result.share, 1),
                written_edge(result.edge),
            ]));
        }
        rows
    }

    fn ramp_titles(&self, locale: Locale) -> Vec<Line> {
        let bet = match self.seating.spots {
            1 => counting_words::BET,
            _ => words::BET_ON_EACH_SPOT,
        };
        titles([
            counting_words::count_heading(locale, self.method().kind),
            locale.say(&bet),
            locale.say(&counting_words::HOW_OFTEN),
            locale.say(&counting_words::YOUR_EDGE),
        ])
    }

    /// The first step has none, unless the player leaves the table below some count.
    fn lowest_count(&self, place: usize) -> Option<i32> {
        match self.plan.ramp.0[place].from {
            Some(count) => Some(count),
            None => self.seating.back_counting.map(|counts| counts.leave),
        }
    }

    /// The last step has none.
    fn highest_count(&self, place: usize) -> Option<i32> {
        let next_step = self.plan.ramp.0.get(place + 1)?;
        Some(next_step.from? - 1)
    }
}

fn written_edge(edge: Option<f64>) -> String {
    match edge {
        Some(edge) => signed(100.0 * edge, 2) + "%",
        None => NO_FIGURE.to_owned(),
    }
}
