//! A saved player's record.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::app::records::{Record, RuleRecord, Shape, Situation, Stage};
use crate::app::reports::{PAGE_WIDTH, Printable};
use crate::app::text::json::amount;
use crate::app::text::{Line, Locale, Tone, banded, percent, plural, width_of};
use crate::language::{Text, say};
use crate::model::{Chips, with_commas};

/// The columns that the plot leaves for its scale.
const SCALE_WIDTH: usize = 12;
const PLOT_HEIGHT: usize = 8;
const WEAK_SPOTS_SHOWN: usize = 5;

pub(crate) struct Stats {
    /// The name to show.
    pub name: String,
    pub record: Record,
    pub is_saved: bool,
    /// The other saved players.
    pub others: Vec<String>,
    /// What is wrong with any other file in the folder.
    pub unreadable: Vec<Text>,
}

impl Stats {
    pub fn lines_within(&self, words: Locale, width: usize) -> Vec<Line> {
        let (language, name, chips) = (words.language, &self.name, self.record.chips);
        let (rounds, s) = (
            with_commas(self.record.rounds()),
            plural(self.record.rounds()),
        );
        let title = match self.is_saved {
            true => say!(
                language,
                "{name}: {chips} chips after {rounds} round{s}",
                "{name}: {rounds}판, {chips}칩 보유"
            ),
            false => {
                say!(
                    language,
                    "{name} has no saved games yet.",
                    "{name}: 아직 저장된 게임이 없습니다."
                )
            }
        };
        let others = self.others.join(", ");
        let others = (!others.is_empty()).then(|| {
            Line::plain(say!(
                language,
                "Other players (--player NAME): {others}",
                "다른 플레이어(--player 이름): {others}"
            ))
        });
        let parts = [
            vec![Line::new(title, Tone::Strong)],
            self.by_rule(words, width),
            self.weak_spots(words),
            self.plot(words, width),
            others
                .into_iter()
                .chain(
                    self.unreadable
                        .iter()
                        .map(|why| Line::new(words.sentence(why), Tone::Bad)),
                )
                .collect(),
        ];
        parts
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect_vec()
            .join(&Line::default())
    }
}

impl Printable for Stats {
    fn lines(&self, words: Locale) -> Vec<Line> {
        self.lines_within(words, PAGE_WIDTH)
    }

    fn json(&self) -> Value {
        let rule = |rule: &RuleRecord| {
            let spots = rule.weak_spots.iter().map(
                |spot| json!({ "situation": spot.situation, "mistakes": spot.mistakes, "cost": spot.cost }),
            );
            let fields = json!({
                "rounds": rule.tally.rounds(), "wins": rule.tally.wins, "losses": rule.tally.losses, "pushes": rule.tally.pushes,
                "net": amount(rule.net), "decisions": rule.decisions, "mistakes": rule.mistakes, "accuracy": rule.accuracy(),
                "best_streak": rule.best_streak, "weak_spots": spots.collect::<Value>(),
            });
            (rule.name.clone(), fields)
        };
        json!({
            "player": self.record.name,
            "saved": self.is_saved,
            "chips": amount(self.record.chips),
            "rounds": self.record.rounds(),
            "rules": self.record.rules.iter().map(rule).collect::<Value>(),
            "history": self.record.plot().into_iter().map(amount).collect::<Value>(),
        })
    }
}

impl Stats {
    fn by_rule(&self, words: Locale, width: usize) -> Vec<Line> {
        let titles = say!(
            words.language,
            "Rule,Rounds,Won,Lost,Pushed,Chips,Accuracy,Drill streak",
            "규칙,판,승,패,무,칩,정확도,연속 정답"
        );
        let row = |rule: &RuleRecord| {
            let counts = [
                rule.tally.rounds(),
                rule.tally.wins.into(),
                rule.tally.losses.into(),
                rule.tally.pushes.into(),
            ]
            .map(with_commas);
            let accuracy = rule
                .accuracy()
                .map_or_else(|| "-".to_owned(), |accuracy| percent(accuracy, 1));
            let rest = [
                format!("{:+}", rule.net),
                accuracy,
                rule.best_streak.to_string(),
            ];
            [rule.name.clone()]
                .into_iter()
                .chain(counts)
                .chain(rest)
                .map(Line::plain)
                .collect()
        };
        let rows = [titles
            .split(',')
            .map(|title| Line::new(title, Tone::Strong))
            .collect()]
        .into_iter()
        .chain(self.record.rules.iter().map(row));
        let rows = rows.collect_vec();
        let fitting = (1..=7)
            .rev()
            .map(|columns| banded(&rows, 2, columns))
            .find_or_last(|lines| width_of(lines) <= width);
        fitting.filter(|_| rows.len() > 1).unwrap_or_default()
    }

    fn weak_spots(&self, words: Locale) -> Vec<Line> {
        let spots = self
            .record
            .rules
            .iter()
            .flat_map(|rule| rule.weak_spots.iter().map(move |spot| (&rule.name, spot)));
        let lines = spots
            .sorted_by(|a, b| b.1.cost.total_cmp(&a.1.cost))
            .take(WEAK_SPOTS_SHOWN)
            .map(|(rule, spot)| {
                let (situation, times, s, cost) = (
                    situation(words, &spot.situation),
                    spot.mistakes,
                    plural(spot.mistakes),
                    spot.cost,
                );
                Line::plain(say!(
                    words.language,
                    "  {situation} ({rule}): {times} time{s}, {cost:.2} bets",
                    "  {situation} ({rule}): {times}번, 베팅의 {cost:.2}배"
                ))
            });
        let title = say!(
            words.language,
            "Costliest mistakes (blackjack train drills them)",
            "손해가 컸던 실수(blackjack train으로 연습할 수 있습니다)"
        );
        titled(title, lines.collect())
    }

    fn plot(&self, words: Locale, width: usize) -> Vec<Line> {
        let history = self.record.plot();
        let bars = history
            .iter()
            .minmax()
            .into_option()
            .filter(|_| history.len() > 1)
            .map(|(&low, &high)| {
                bars(
                    &history,
                    low,
                    high,
                    width.saturating_sub(SCALE_WIDTH).clamp(2, 60),
                    words.is_ascii,
                )
            });
        titled(
            say!(words.language, "Chips over time", "칩의 변화"),
            bars.unwrap_or_default(),
        )
    }
}

fn titled(title: String, lines: Vec<Line>) -> Vec<Line> {
    if lines.is_empty() {
        lines
    } else {
        [vec![Line::new(title, Tone::Strong)], lines].concat()
    }
}

/// `history` as bars across the plot, on a scale from `low` to `high`.
fn bars(history: &[Chips], low: Chips, high: Chips, width: usize, ascii: bool) -> Vec<Line> {
    let blocks: Vec<char> = if ascii {
        " ...::::#"
    } else {
        " ▁▂▃▄▅▆▇█"
    }
    .chars()
    .collect();
    let range = (high - low).hundredths().max(1) as f64;
    let eighths = |column: usize| {
        let chips = history[(column * (history.len() - 1) + width / 2) / (width - 1)];
        1 + ((chips - low).hundredths() as f64 / range * (8 * PLOT_HEIGHT - 1) as f64).round()
            as usize
    };
    let row = |row: usize| {
        let label = [(PLOT_HEIGHT - 1, high), (0, low)]
            .iter()
            .find(|(at, _)| *at == row)
            .map(|(_, chips)| chips.to_string());
        let bars: String = (0..width)
            .map(|column| blocks[eighths(column).saturating_sub(8 * row).min(8)])
            .collect();
        Line::plain(format!("{:>10} |", label.unwrap_or_default())).then(bars, Tone::Good)
    };
    (0..PLOT_HEIGHT).rev().map(row).collect()
}

fn situation(
    locale: Locale,
    Situation {
        shape,
        hand,
        dealer,
        stage,
    }: &Situation,
) -> String {
    let hand = match shape {
        Shape::Hard => say!(locale, "hard {hand}", "하드 {hand}"),
        Shape::Soft => say!(locale, "soft {hand}", "소프트 {hand}"),
        Shape::Pair => say!(locale, "{hand},{hand}", "{hand} 페어"),
    };
    let hand = match stage {
        Some(Stage::Doubled) => say!(locale, "doubled {hand}", "더블한 {hand}"),
        Some(Stage::Free) => say!(locale, "free {hand}", "무료 베팅 {hand}"),
        None => hand,
    };
    if dealer == "0" {
        hand
    } else {
        say!(locale, "{hand} against {dealer}", "{hand} 대 딜러 {dealer}")
    }
}
