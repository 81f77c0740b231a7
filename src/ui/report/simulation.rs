//! The result of a simulation.

use serde_json::{Value, json};

use super::{Printable, heading, percent, signed_percent};
use crate::language::say;
use crate::rule::Rule;
use crate::simulation::Report;
use crate::table::with_commas;
use crate::ui::{Line, Tone, Words};

/// The standard errors that a 95% interval reaches to each side.
const Z_95: f64 = 1.959_964;

pub(crate) struct SimulationReport<'a> {
    pub rule: &'a dyn Rule,
    pub strategy: &'a str,
    pub seed: u64,
    pub report: Report,
    pub was_interrupted: bool,
}

impl SimulationReport<'_> {
    fn interval(&self) -> Option<[f64; 2]> {
        self.report
            .standard_error()
            .map(|error| [-Z_95, Z_95].map(|side| self.report.player_ev() + side * error))
    }
}

impl Printable for SimulationReport<'_> {
    fn lines(&self, words: Words) -> Vec<Line> {
        let (language, Self { report, strategy, seed, .. }) = (words.language, self);
        let unknown = || "-".to_owned();
        let stopped = if self.was_interrupted {
            say!(language, " (stopped early)", " (중간에 멈춤)")
        } else {
            String::new()
        };
        let interval = self
            .interval()
            .map(|ends| ends.map(signed_percent))
            .map(|[low, high]| say!(language, "{low} to {high}", "{low} ~ {high}"));
        let rates = [report.win_rate(), report.push_rate(), report.loss_rate()].map(|rate| percent(rate, 2));
        let rows = [
            (say!(language, "Rounds", "판 수"), with_commas(report.rounds()) + &stopped),
            (say!(language, "Strategy", "전략"), strategy.to_string()),
            (say!(language, "Seed", "시드"), seed.to_string()),
            (say!(language, "Return per unit bet", "베팅 1당 수익률"), signed_percent(report.player_ev())),
            (
                say!(language, "Standard error", "표준오차"),
                report.standard_error().map_or_else(unknown, |error| percent(error, 3)),
            ),
            (say!(language, "95% interval", "95% 신뢰구간"), interval.unwrap_or_else(unknown)),
            (
                say!(language, "Units per 100 rounds", "100판당 유닛"),
                format!("{:+.2}", report.units_per_100_rounds()),
            ),
            (
                say!(language, "Average bet, in units", "평균 베팅(유닛)"),
                format!("{:.2}", report.average_bet()),
            ),
            (
                say!(language, "Standard deviation", "한 판의 표준편차"),
                report.standard_deviation().map_or_else(unknown, |units| format!("{units:.3}")),
            ),
            (say!(language, "Wins, pushes, losses", "승, 무, 패"), rates.join(", ")),
            (say!(language, "Blackjacks", "블랙잭"), percent(report.blackjack_rate(), 2)),
            (say!(language, "Busts", "버스트"), percent(report.bust_rate(), 2)),
        ];
        let rows =
            rows.map(|(label, value)| Line::plain(format!("  {label}")).padded(25).then(value, Tone::Strong));
        [heading(words, self.rule)].into_iter().chain(rows).collect()
    }

    fn json(&self) -> Value {
        let report = &self.report;
        json!({
            "rule": self.rule.name(),
            "strategy": self.strategy,
            "rounds": report.rounds(),
            "seed": self.seed,
            "player_ev": report.player_ev(),
            "standard_error": report.standard_error(),
            "interval_95": self.interval(),
            "units_per_100_rounds": report.units_per_100_rounds(),
            "average_bet": report.average_bet(),
            "standard_deviation": report.standard_deviation(),
            "rates": {
                "win": report.win_rate(),
                "push": report.push_rate(),
                "loss": report.loss_rate(),
                "blackjack": report.blackjack_rate(),
                "bust": report.bust_rate(),
            },
            "interrupted": self.was_interrupted,
        })
    }
}
