//! The result of a simulation.

use serde_json::{Value, json};

use crate::app::reports::counting_words;
use crate::app::reports::simulation::error_bars::{self, interval_json};
use crate::app::reports::simulation::figure::Figure;
use crate::app::reports::simulation::player::{Play, SimulatedPlayer};
use crate::app::reports::{Printable, heading, paragraph, simulation::by_count};
use crate::app::text::{Line, Locale, percent, signed, signed_percent};
use crate::language::say;
use crate::maths::counting::{CountKind, CountMethod};
use crate::maths::simulation::{ByCount, Edge, Interval, Outlook, Report, Z_95};
use crate::model::with_commas;
use crate::rule::Rule;

/// What stands for a figure that one round is too few to give.
const UNKNOWN: &str = "-";

pub(crate) struct SimulationReport<'a> {
    pub rule: &'a dyn Rule,
    pub player: SimulatedPlayer<'a>,
    pub seed: u64,
    pub report: Report,
    /// Shown only if the player counted.
    pub by_count: ByCount,
    /// In units.
    pub bankroll: Option<f64>,
    pub was_interrupted: bool,
}

impl Printable for SimulationReport<'_> {
    fn lines(&self, words: Locale) -> Vec<Line> {
        let mut lines = vec![heading(words, self.rule)];
        lines.extend(paragraph(self.player.story(words)));
        if let Some(method) = self.player.method {
            lines.extend(self.count_note(words, method));
        }

        let mut figures = self.about_the_run(words);
        figures.extend(self.returns(words));
        figures.extend(self.rates(words));
        lines.extend(figures.iter().map(Figure::line));
        if let Some(outlook) = self.report.outlook() {
            lines.extend(self.outlook_lines(words, &outlook));
        }

        if let Some(method) = self.player.method {
            lines.push(Line::default());
            lines.extend(by_count::lines(&self.by_count, method.kind, words));
        }
        if let Play::File {
            chart, differences, ..
        } = &self.player.play
        {
            if let Some(differences) = differences {
                lines.push(Line::default());
                lines.extend(differences.lines(words));
                lines.extend(paragraph(say!(
                    words.language,
                    "What follows is about the cells that have no index.",
                    "아래는 인덱스가 없는 칸에 대한 내용입니다."
                )));
            }
            lines.extend(chart.lines(words));
        }
        lines
    }

    fn json(&self) -> Value {
        let report = &self.report;
        let outlook = report.outlook();
        let mut object = json!({
            "rule": self.rule.name(),
            "strategy": self.player.strategy(),
            "rounds": report.rounds(),
            "seed": self.seed,
            "player_ev": report.player_ev(),
            "standard_error": report.standard_error(),
            "interval_95": self.interval().map(interval_json),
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
            "score_error": outlook.and_then(|outlook| outlook.score_error()),
            "share_played": report.share_played(),
        });
        self.player.add_json(&mut object);
        if let Some(units) = self.bankroll {
            let risk = |outlook: &Outlook| outlook.risk_of_ruin(units);
            let interval = outlook.map(|outlook| outlook.interval_of(risk));
            object["risk_of_ruin"] = report.risk_of_ruin(units).into();
            object["risk_of_ruin_interval_95"] = interval.map(interval_json).into();
        }
        if self.player.method.is_some() {
            object["by_count"] = by_count::json(&self.by_count);
        }
        if let Play::File {
            chart, differences, ..
        } = &self.player.play
        {
            chart.add_json(&mut object);
            if let Some(differences) = differences {
                object["index_differences"] = differences.json();
            }
        }
        object
    }
}

impl SimulationReport<'_> {
    /// What there is to say of any count but the usual one.
    fn count_note(&self, words: Locale, method: CountMethod) -> Vec<Line> {
        let deck = self.rule.deck();
        if method.kind == CountKind::True && method.system.is_balanced(deck) {
            return Vec::new();
        }
        paragraph(counting_words::how_to_count(words, method, deck))
    }

    fn about_the_run(&self, words: Locale) -> Vec<Figure> {
        let language = words.language;
        let mut rounds = with_commas(self.report.rounds());
        if self.was_interrupted {
            rounds = say!(
                language,
                "{rounds} (stopped early)",
                "{rounds} (중간에 멈춤)"
            );
        }
        let strategy = match &self.player.play {
            Play::Best => say!(language, "best", "최선의 플레이(best)"),
            Play::Chart | Play::Indices(_) => say!(language, "chart", "전략표(chart)"),
            Play::Dealer => say!(language, "dealer", "딜러 따라 하기(dealer)"),
            Play::File { chart, .. } => chart.file.clone(),
        };

        let mut figures = vec![Figure::new(say!(language, "Rounds", "판 수"), rounds)];
        let share_played = self.report.share_played();
        if share_played < 1.0 {
            let label = say!(language, "Rounds played", "플레이한 판");
            figures.push(Figure::new(label, percent(share_played, 1)));
        }
        figures.push(Figure::new(say!(language, "Strategy", "전략"), strategy));
        let seed = self.seed.to_string();
        figures.push(Figure::new(say!(language, "Seed", "시드"), seed));
        figures
    }

    fn returns(&self, words: Locale) -> Vec<Figure> {
        let language = words.language;
        let report = &self.report;
        let error = report.standard_error().map(|error| percent(error, 3));
        let interval = self.interval().map(|interval| {
            let low = signed_percent(interval.low);
            let high = signed_percent(interval.high);
            say!(language, "{low} to {high}", "{low} ~ {high}")
        });
        let deviation = report.standard_deviation();
        let deviation = deviation.map(|units| format!("{units:.3}"));
        vec![
            Figure::new(
                say!(language, "Return per unit bet", "베팅액 대비 수익률"),
                signed_percent(report.player_ev()),
            ),
            Figure::new(
                say!(language, "Standard error", "표준오차"),
                error.as_deref().unwrap_or(UNKNOWN),
            ),
            Figure::new(
                say!(language, "95% interval", "95% 신뢰구간"),
                interval.as_deref().unwrap_or(UNKNOWN),
            ),
            Figure::new(
                say!(language, "Units per 100 rounds", "100판당 유닛"),
                signed(report.units_per_100_rounds(), 2),
            ),
            Figure::new(
                say!(language, "Average bet, in units", "평균 베팅(유닛)"),
                format!("{:.2}", report.average_bet()),
            ),
            Figure::new(
                say!(language, "Standard deviation", "한 판의 표준편차"),
                deviation.as_deref().unwrap_or(UNKNOWN),
            ),
        ]
    }

    fn rates(&self, words: Locale) -> Vec<Figure> {
        let language = words.language;
        let report = &self.report;
        let results = [report.win_rate(), report.push_rate(), report.loss_rate()];
        vec![
            Figure::new(
                say!(language, "Wins, pushes, losses", "승, 무, 패"),
                results.map(|rate| percent(rate, 2)).join(", "),
            ),
            Figure::new(
                say!(language, "Blackjacks", "블랙잭"),
                percent(report.blackjack_rate(), 2),
            ),
            Figure::new(
                say!(language, "Busts", "버스트"),
                percent(report.bust_rate(), 2),
            ),
        ]
    }

    /// N0 and SCORE for a counter, and the risk for anyone who has named a bankroll.
    fn outlook_lines(&self, words: Locale, outlook: &Outlook) -> Vec<Line> {
        let language = words.language;
        let mut figures = Vec::new();
        if self.player.method.is_some() {
            let n0 = match outlook.n0() {
                Some(n0) => {
                    let rounds = with_commas(n0.round() as u64);
                    say!(language, "{rounds} rounds", "{rounds}판")
                }
                None => error_bars::no_edge(words, outlook),
            };
            figures.push(Figure::new("N0", n0));
            figures.push(error_bars::score(words, outlook));
        }
        if let Some(units) = self.bankroll {
            let risk = error_bars::risk(words, outlook, |outlook| outlook.risk_of_ruin(units));
            figures.push(Figure::new(
                say!(language, "Risk of ruin", "파산 확률"),
                say!(
                    language,
                    "{risk} with {units} units",
                    "{risk}, 자금 {units}유닛"
                ),
            ));
        }

        let mut lines: Vec<Line> = figures.iter().map(Figure::line).collect();
        if outlook.edge() != Edge::Loses {
            if self.player.method.is_some() {
                lines.extend(paragraph(error_bars::note(words, outlook)));
            } else if self.bankroll.is_some() {
                lines.extend(paragraph(error_bars::note_on_risk(words)));
            }
        }
        lines
    }

    fn interval(&self) -> Option<Interval> {
        let reach = Z_95 * self.report.standard_error()?;
        Some(Interval {
            low: self.report.player_ev() - reach,
            high: self.report.player_ev() + reach,
        })
    }
}
