//! The result of a simulation.

use serde_json::{Value, json};

use super::simulated_player::{Play, SimulatedPlayer};
use super::{PAGE_WIDTH, Printable, heading, true_counts};
use crate::app::text::{Line, Tone, percent, signed, signed_percent};
use crate::app::words::Words;
use crate::language::say;
use crate::maths::simulation::{ByCount, Report};
use crate::model::with_commas;
use crate::rule::Rule;

/// The standard errors that a 95% interval reaches to each side.
const Z_95: f64 = 1.959_964;

pub(crate) struct SimulationReport<'a> {
    pub rule: &'a dyn Rule,
    pub player: SimulatedPlayer,
    pub seed: u64,
    pub report: Report,
    pub by_count: Option<ByCount>,
    pub bankroll: Option<f64>,
    pub was_interrupted: bool,
}

impl SimulationReport<'_> {
    fn counter_s_rows(&self, words: Words) -> Vec<(String, String)> {
        let (language, report) = (words.language, &self.report);
        let none = || {
            say!(
                language,
                "none: the player has no edge",
                "없음(기댓값이 0 이하)"
            )
        };
        let rounds = |rounds: String| say!(language, "{rounds} rounds", "{rounds}판");
        let n0 = (
            "N0".to_owned(),
            report
                .n0()
                .map_or_else(none, |n0| rounds(with_commas(n0.round() as u64))),
        );
        let score = (
            "SCORE".to_owned(),
            report
                .score()
                .map_or_else(none, |score| format!("{score:.1}")),
        );
        let ruin = |units: f64| {
            let risk = percent(report.risk_of_ruin(units), 2);
            (
                say!(language, "Risk of ruin", "파산 확률"),
                say!(
                    language,
                    "{risk} with {units} units",
                    "{risk} (자금 {units}유닛)"
                ),
            )
        };
        [n0, score]
            .into_iter()
            .filter(|_| self.player.system.is_some())
            .chain(self.bankroll.map(ruin))
            .collect()
    }

    fn balance_note(&self, words: Words) -> Option<Line> {
        let system = words.system(
            &self
                .player
                .system
                .filter(|system| !system.is_balanced(self.rule.deck()))?,
        );
        Some(Line::plain(say!(
            words.language,
            "{system} isn't balanced for this deck, so its average drift is taken off the count.",
            "이 덱에서는 {system} 태그의 합이 0이 아니어서 카운트에서 평균 증가분을 뺐습니다."
        )))
    }

    fn interval(&self) -> Option<[f64; 2]> {
        self.report
            .standard_error()
            .map(|error| [-Z_95, Z_95].map(|side| self.report.player_ev() + side * error))
    }
}

impl Printable for SimulationReport<'_> {
    fn lines(&self, words: Words) -> Vec<Line> {
        let (language, Self { report, seed, .. }) = (words.language, self);
        let strategy = match self.player.strategy() {
            "best" => say!(language, "best", "최선의 플레이(best)"),
            "chart" => say!(language, "chart", "전략표(chart)"),
            "dealer" => say!(language, "dealer", "딜러 따라 하기(dealer)"),
            file => file.to_owned(),
        };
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
        let rates = [report.win_rate(), report.push_rate(), report.loss_rate()]
            .map(|rate| percent(rate, 2));
        let rows = [
            (
                say!(language, "Rounds", "판 수"),
                with_commas(report.rounds()) + &stopped,
            ),
            (say!(language, "Strategy", "전략"), strategy),
            (say!(language, "Seed", "시드"), seed.to_string()),
            (
                say!(language, "Return per unit bet", "베팅 1당 수익률"),
                signed_percent(report.player_ev()),
            ),
            (
                say!(language, "Standard error", "표준오차"),
                report
                    .standard_error()
                    .map_or_else(unknown, |error| percent(error, 3)),
            ),
            (
                say!(language, "95% interval", "95% 신뢰구간"),
                interval.unwrap_or_else(unknown),
            ),
            (
                say!(language, "Units per 100 rounds", "100판당 유닛"),
                signed(report.units_per_100_rounds(), 2),
            ),
            (
                say!(language, "Average bet, in units", "평균 베팅(유닛)"),
                format!("{:.2}", report.average_bet()),
            ),
            (
                say!(language, "Standard deviation", "한 판의 표준편차"),
                report
                    .standard_deviation()
                    .map_or_else(unknown, |units| format!("{units:.3}")),
            ),
            (
                say!(language, "Wins, pushes, losses", "승, 무, 패"),
                rates.join(", "),
            ),
            (
                say!(language, "Blackjacks", "블랙잭"),
                percent(report.blackjack_rate(), 2),
            ),
            (
                say!(language, "Busts", "버스트"),
                percent(report.bust_rate(), 2),
            ),
        ];
        let rows = rows.into_iter().chain(self.counter_s_rows(words));
        let rows = rows.map(|(label, value)| {
            Line::plain(format!("  {label}"))
                .padded(25)
                .then(value, Tone::Strong)
        });
        let by_count = self.by_count.iter().flat_map(|results| {
            [vec![Line::default()], true_counts::lines(results, words)].concat()
        });
        let against_ours = match &self.player.play {
            Play::File(chart) => chart.lines(words),
            _ => Vec::new(),
        };
        let story = Line::plain(self.player.story(words)).wrapped(PAGE_WIDTH);
        [heading(words, self.rule)]
            .into_iter()
            .chain(story)
            .chain(self.balance_note(words))
            .chain(rows)
            .chain(by_count)
            .chain(against_ours)
            .collect()
    }

    fn json(&self) -> Value {
        let report = &self.report;
        let mut object = json!({
            "rule": self.rule.name(),
            "strategy": self.player.strategy(),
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
            "n0": report.n0(),
            "score": report.score(),
        });
        let indices = match self.player.play {
            Play::Indices(indices, _) => Some(indices),
            _ => None,
        };
        let optional = [
            (
                "system",
                self.player.system.map(|system| system.to_string().into()),
            ),
            (
                "spread",
                self.player
                    .spread
                    .as_ref()
                    .map(|spread| spread.to_string().into()),
            ),
            ("indices", indices.map(Value::from)),
            (
                "risk_of_ruin",
                self.bankroll.map(|units| report.risk_of_ruin(units).into()),
            ),
            ("by_count", self.by_count.as_ref().map(true_counts::json)),
        ];
        optional
            .into_iter()
            .filter_map(|(name, value)| Some((name, value?)))
            .for_each(|(name, value)| object[name] = value);
        if let Play::File(chart) = &self.player.play {
            chart.add_json(&mut object);
        }
        object
    }
}
