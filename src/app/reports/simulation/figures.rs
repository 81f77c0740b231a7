//! A simulation's figures, in the order that they are printed.

use super::{Figure, SimulationReport, error_bars, words};
use crate::app::reports::NO_FIGURE;
use crate::app::text::{Locale, percent, signed, signed_percent};
use crate::language::Phrase;
use crate::maths::simulation::Outlook;
use crate::model::with_commas;

impl SimulationReport<'_> {
    pub(super) fn figures(&self, locale: Locale) -> Vec<Figure> {
        let mut figures = self.about_the_run(locale);
        figures.extend(self.returns(locale));
        figures.extend(self.rates(locale));
        if let Some(outlook) = self.report.outlook() {
            figures.extend(self.in_the_long_run(locale, &outlook));
        }
        figures
    }

    fn about_the_run(&self, locale: Locale) -> Vec<Figure> {
        let figure = |label: Phrase, value: String| Figure::new(locale.say(&label), value);
        let mut figures = vec![figure(words::ROUNDS, self.rounds(locale))];
        let share_played = self.report.share_played();
        if share_played < 1.0 {
            figures.push(figure(words::ROUNDS_PLAYED, percent(share_played, 1)));
        }
        figures.push(figure(words::STRATEGY, self.player.play.label(locale)));
        figures.push(figure(words::SEED, self.seed.to_string()));
        figures
    }

    fn rounds(&self, locale: Locale) -> String {
        let rounds = with_commas(self.report.rounds());
        if self.was_interrupted {
            words::stopped_early(locale, &rounds)
        } else {
            rounds
        }
    }

    fn returns(&self, locale: Locale) -> Vec<Figure> {
        let report = &self.report;
        let per_unit = signed_percent(report.player_ev());
        let error = if_known(report.standard_error(), |error| percent(error, 3));
        let interval = if_known(self.interval(), |range| words::interval(locale, range));
        let per_100_rounds = signed(report.units_per_100_rounds(), 2);
        let average_bet = format!("{:.2}", report.average_bet());
        let deviation = if_known(report.standard_deviation(), |units| format!("{units:.3}"));
        vec![
            Figure::new(locale.say(&words::RETURN_PER_UNIT), per_unit),
            Figure::new(locale.say(&words::STANDARD_ERROR), error),
            Figure::new(locale.say(&words::INTERVAL), interval),
            Figure::new(locale.say(&words::UNITS_PER_100_ROUNDS), per_100_rounds),
            Figure::new(locale.say(&words::AVERAGE_BET), average_bet),
            Figure::new(locale.say(&words::STANDARD_DEVIATION), deviation),
        ]
    }

    fn rates(&self, locale: Locale) -> Vec<Figure> {
        let report = &self.report;
        let results = [report.win_rate(), report.push_rate(), report.loss_rate()];
        let results = results.map(|rate| percent(rate, 2)).join(", ");
        let blackjacks = percent(report.blackjack_rate(), 2);
        let busts = percent(report.bust_rate(), 2);
        vec![
            Figure::new(locale.say(&words::WINS_PUSHES_LOSSES), results),
            Figure::new(locale.say(&words::BLACKJACKS), blackjacks),
            Figure::new(locale.say(&words::BUSTS), busts),
        ]
    }

    /// N0 and SCORE for a counter, and the risk for anyone who has named a bankroll.
    fn in_the_long_run(&self, locale: Locale, outlook: &Outlook) -> Vec<Figure> {
        let mut figures = Vec::new();
        if self.player.counts() {
            figures.push(n0(locale, outlook));
            figures.push(error_bars::score(locale, outlook));
        }
        if let Some(units) = self.bankroll {
            let risk = error_bars::risk(locale, outlook, |outlook| outlook.risk_of_ruin(units));
            let value = words::risk_with_bankroll(locale, &risk, units);
            figures.push(Figure::new(locale.say(&words::RISK_OF_RUIN), value));
        }
        figures
    }
}

fn n0(locale: Locale, outlook: &Outlook) -> Figure {
    let value = match outlook.n0() {
        Some(rounds) => words::so_many_rounds(locale, rounds.round() as u64),
        None => error_bars::no_edge(locale, outlook),
    };
    Figure::new("N0", value)
}

/// One round is too few to give some figures.
fn if_known<T>(figure: Option<T>, written: impl Fn(T) -> String) -> String {
    match figure {
        Some(figure) => written(figure),
        None => NO_FIGURE.to_owned(),
    }
}
