//! What to expect of a plan, which the text and the sheet both show.

use super::{PlanReport, words};
use crate::app::reports::simulation::words::RISK_OF_RUIN;
use crate::app::reports::simulation::{Figure, error_bars};
use crate::app::text::{Locale, percent};

impl PlanReport<'_> {
    pub(super) fn figures(&self, locale: Locale) -> Vec<Figure> {
        let mut figures = vec![self.hourly_win(locale), self.hourly_deviation(locale)];
        if self.seating.back_counting.is_some() {
            let share = percent(self.plan.share_played, 1);
            figures.push(Figure::new(locale.say(&words::ROUNDS_PLAYED), share));
        }
        figures.push(self.risk_of_ruin(locale));
        figures.push(self.trip_risk(locale));
        figures.push(error_bars::score(locale, &self.plan.outlook));
        figures.push(self.n0(locale));
        figures
    }

    /// The standard error of the win by the hour.
    pub(super) fn hourly_error(&self) -> f64 {
        self.plan.outlook.mean_error() * self.one_hour().rounds
    }

    pub(super) fn n0_in_hours(&self) -> Option<f64> {
        Some(self.plan.outlook.n0()? / self.one_hour().rounds)
    }

    fn hourly_win(&self, locale: Locale) -> Figure {
        // Cents are shown where the error would otherwise be rounded away.
        let written = |amount: f64| {
            if self.hourly_error() < 1.0 {
                self.currency.with_cents(amount)
            } else {
                self.currency.whole(amount)
            }
        };
        let win = written(self.one_hour().mean(&self.plan.outlook));
        let error = written(self.hourly_error());
        let value = error_bars::with_error(locale, &win, &error);
        Figure::new(locale.say(&words::WIN_PER_HOUR), value)
    }

    fn hourly_deviation(&self, locale: Locale) -> Figure {
        let deviation = self.one_hour().deviation(&self.plan.outlook);
        let value = self.currency.whole(deviation);
        Figure::new(locale.say(&words::DEVIATION_PER_HOUR), value)
    }

    fn risk_of_ruin(&self, locale: Locale) -> Figure {
        let bankroll = self.terms.bankroll.into();
        let outlook = &self.plan.outlook;
        let risk = error_bars::risk(locale, outlook, |outlook| outlook.risk_of_ruin(bankroll));
        Figure::new(locale.say(&RISK_OF_RUIN), risk)
    }

    fn trip_risk(&self, locale: Locale) -> Figure {
        let trip = self.whole_trip();
        let risk = error_bars::risk(locale, &self.plan.outlook, |outlook| trip.risk(outlook));
        Figure::new(words::ruin_within(locale, self.hours), risk)
    }

    fn n0(&self, locale: Locale) -> Figure {
        let value = match self.n0_in_hours() {
            Some(hours) => words::about_hours(locale, hours.ceil()),
            None => error_bars::no_edge(locale, &self.plan.outlook),
        };
        Figure::new("N0", value)
    }
}
