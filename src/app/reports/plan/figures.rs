//! A plan's ramp and figures, as the text and the sheet both show them.

use super::PlanReport;
use crate::app::reports::simulation::error_bars::{self, with_error};
use crate::app::reports::simulation::figure::Figure;
use crate::app::reports::{counting_words, titles};
use crate::app::text::{Line, Locale, percent, rounded, signed, signed_count};
use crate::language::say;
use crate::model::with_commas;

impl PlanReport<'_> {
    /// The titles, and then a row for each step.
    pub(super) fn ramp_rows(&self, words: Locale) -> Vec<Vec<Line>> {
        let language = words.language;
        let bet = match self.seating.spots {
            1 => say!(language, "Bet", "베팅"),
            _ => say!(language, "Bet on each spot", "자리당 베팅"),
        };
        let mut rows = vec![titles([
            counting_words::count_heading(words, self.play.chart.method.kind),
            bet,
            say!(language, "How often", "빈도"),
            say!(language, "Your edge", "기댓값"),
        ])];

        let steps = &self.plan.ramp.0;
        // A back-counter makes no bet below the count to leave at.
        let lowest_played = self.seating.back_counting.map(|counts| counts.leave);
        for (place, (step, result)) in steps.iter().zip(&self.plan.step_results).enumerate() {
            let next = steps.get(place + 1).and_then(|next| next.from);
            let edge = result.edge.map(|edge| signed(100.0 * edge, 2) + "%");
            let fields = [
                counts(words, step.from.or(lowest_played), next),
                self.currency.whole(step.bet.into()),
                percent(result.share, 1),
                edge.unwrap_or("-".to_owned()),
            ];
            rows.push(fields.map(Line::plain).into());
        }
        rows
    }

    pub(super) fn figures(&self, words: Locale) -> Vec<Figure> {
        let mut figures = self.by_the_hour(words);
        if self.seating.back_counting.is_some() {
            let label = say!(words.language, "Rounds played", "플레이하는 판");
            figures.push(Figure::new(label, percent(self.plan.share_played, 1)));
        }
        figures.extend(self.risks(words));
        figures.push(error_bars::score(words, &self.plan.outlook));
        figures.push(self.n0(words));
        figures
    }

    /// The standard error of the win by the hour.
    pub(super) fn hourly_error(&self) -> f64 {
        self.plan.outlook.mean_error() * self.one_hour().rounds
    }

    pub(super) fn n0_in_hours(&self) -> Option<f64> {
        Some(self.plan.outlook.n0()? / self.one_hour().rounds)
    }

    fn by_the_hour(&self, words: Locale) -> Vec<Figure> {
        let outlook = &self.plan.outlook;
        // Cents are shown where the error would otherwise be rounded away.
        let written = |amount: f64| {
            if self.hourly_error() < 1.0 {
                self.currency.with_cents(amount)
            } else {
                self.currency.whole(amount)
            }
        };
        let win = written(self.one_hour().mean(outlook));
        let error = written(self.hourly_error());
        let deviation = self.currency.whole(self.one_hour().deviation(outlook));
        vec![
            Figure::new(
                say!(words.language, "Win per hour", "시간당 수익"),
                with_error(words, &win, &error),
            ),
            Figure::new(
                say!(words.language, "Deviation per hour", "시간당 표준편차"),
                deviation,
            ),
        ]
    }

    fn risks(&self, words: Locale) -> Vec<Figure> {
        let outlook = &self.plan.outlook;
        let bankroll = self.terms.bankroll.into();
        let trip = self.trip(self.hours);
        let hours = hours(words, self.hours);
        vec![
            Figure::new(
                say!(words.language, "Risk of ruin", "파산 확률"),
                error_bars::risk(words, outlook, |outlook| outlook.risk_of_ruin(bankroll)),
            ),
            Figure::new(
                say!(
                    words.language,
                    "Ruin within {hours}",
                    "{hours} 내 파산 확률"
                ),
                error_bars::risk(words, outlook, |outlook| trip.risk(outlook)),
            ),
        ]
    }

    fn n0(&self, words: Locale) -> Figure {
        let value = match self.n0_in_hours() {
            Some(n0) => {
                let hours = hours(words, n0.ceil());
                say!(words.language, "about {hours}", "약 {hours}")
            }
            None => error_bars::no_edge(words, &self.plan.outlook),
        };
        Figure::new("N0", value)
    }
}

/// As in "20 hours" or "0.5 hours".
pub(super) fn hours(words: Locale, hours: f64) -> String {
    let hours = rounded(hours, 2);
    if hours == 1.0 {
        return say!(words.language, "1 hour", "1시간");
    }
    let number = if hours.fract() == 0.0 {
        with_commas(hours as u64)
    } else {
        hours.to_string()
    };
    say!(words.language, "{number} hours", "{number}시간")
}

/// The counts `from` one up to just below the `next` step's.
fn counts(words: Locale, from: Option<i32>, next: Option<i32>) -> String {
    let language = words.language;
    let from = from.map(signed_count);
    let to = next.map(|next| signed_count(next - 1));
    match (from, to) {
        (None, None) => say!(language, "any", "전부"),
        (None, Some(to)) => say!(language, "{to} or less", "{to} 이하"),
        (Some(from), None) => say!(language, "{from} or more", "{from} 이상"),
        (Some(from), Some(to)) if from == to => from,
        (Some(from), Some(to)) => say!(language, "{from} to {to}", "{from} ~ {to}"),
    }
}
