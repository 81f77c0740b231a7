//! What a counter needs to know of a rule.

use itertools::Itertools;
use serde_json::{Value, json};

use super::grid::Grids;
use super::{PAGE_WIDTH, Printable, heading};
use crate::app::text::{Line, Tone, banded, flowed, signed, table};
use crate::app::typed::answer::key_for;
use crate::app::words::Words;
use crate::language::say;
use crate::maths::counting::{Effects, Index, Indices, System};
use crate::maths::strategy::Sheet;
use crate::model::Rank;
use crate::rule::Rule;

pub(crate) struct CountReport<'a> {
    pub rule: &'a dyn Rule,
    pub effects: Effects,
    pub indices: Indices,
    /// The system as it was asked for.
    pub system_name: String,
}

impl Printable for CountReport<'_> {
    fn lines(&self, words: Words) -> Vec<Line> {
        let (language, system) = (
            words.language,
            words.system(&self.indices.on_chart.method.system),
        );
        let titled = |title: String, lines: Vec<Line>| {
            [Line::new(title, Tone::Strong).wrapped(PAGE_WIDTH), lines].concat()
        };
        [
            heading(words, self.rule).wrapped(PAGE_WIDTH),
            titled(
                say!(
                    language,
                    "What removing one card does to your return, in percent",
                    "카드 한 장이 빠질 때 기댓값의 변화(%)"
                ),
                self.removal(words),
            ),
            titled(
                say!(
                    language,
                    "Betting correlation: how well each system spots a good deck",
                    "베팅 상관계수: 시스템이 좋은 덱을 알아보는 정도"
                ),
                self.correlations(),
            ),
            titled(
                say!(
                    language,
                    "Indices for {system}, by worth",
                    "{system} 인덱스(가치 순)"
                ),
                self.index_table(words),
            ),
            titled(
                say!(
                    language,
                    "The chart with those indices",
                    "인덱스를 넣은 전략표"
                ),
                self.chart(words),
            ),
        ]
        .join(&Line::default())
    }

    fn json(&self) -> Value {
        let by_rank = |value: &dyn Fn(Rank) -> f64| {
            self.rule
                .deck()
                .ranks()
                .map(|rank| (rank.to_string(), value(rank)))
                .collect::<Value>()
        };
        let index = |index: &Index| {
            (
                index.to_string(),
                json!({ "index": index.count, "below": index.below.to_string(), "from": index.from.to_string(), "worth": index.worth }),
            )
        };
        let best = self.effects.best_system();
        json!({
            "rule": self.rule.name(),
            "effects": by_rank(&|rank| self.effects.of(rank)),
            "system": self.system_name,
            "tags": by_rank(&|rank| self.indices.on_chart.method.system.tag(rank)),
            "best_tags": by_rank(&|rank| best.tag(rank)),
            "betting_correlation": self.systems().map(|(name, system)| (name, self.effects.betting_correlation(&system))).collect::<Value>(),
            "indices": self.indices.iter().map(index).collect::<Value>(),
        })
    }
}

impl CountReport<'_> {
    /// The named systems, the best, and the user's own.
    fn systems(&self) -> impl Iterator<Item = (String, System)> {
        let others = [
            ("best".to_owned(), self.effects.best_system()),
            (
                self.system_name.clone(),
                self.indices.on_chart.method.system,
            ),
        ];
        System::named()
            .map(|system| (system.to_string(), system))
            .chain(others)
            .unique_by(|(name, _)| name.clone())
    }

    fn removal(&self, words: Words) -> Vec<Line> {
        let (best, own, deck) = (
            self.effects.best_system(),
            self.indices.on_chart.method.system,
            self.rule.deck(),
        );
        let figures = |rank: Rank| {
            [
                signed(100.0 * self.effects.of(rank), 3),
                own.tag(rank).to_string(),
                best.tag(rank).to_string(),
            ]
        };
        let ranks = deck
            .ranks()
            .dedup_by(|&a, &b| a as u8 >= Rank::Ten as u8 && figures(a) == figures(b))
            .collect_vec();
        let labels = [
            say!(words.language, "Effect", "변화"),
            self.system_name.chars().take(8).collect(),
            "best".to_owned(),
        ];
        let titles = [String::new()]
            .into_iter()
            .chain(ranks.iter().map(Rank::to_string))
            .map(|title| Line::new(title, Tone::Strong))
            .collect();
        let row = |(row, label): (usize, String)| {
            [label]
                .into_iter()
                .chain(ranks.iter().map(|&rank| figures(rank)[row].clone()))
                .map(Line::plain)
                .collect()
        };
        let unbalanced = (!own.is_balanced(deck)).then(|| Line::plain(say!(words.language,
            "These tags aren't balanced for this deck. For the true count, first take off what the cards seen would count on average.",
            "이 덱에서는 태그의 합이 0이 아닙니다. 트루 카운트를 구할 때는 나온 카드의 평균 카운트를 먼저 빼세요.")).wrapped(PAGE_WIDTH));
        [
            banded(
                &[titles]
                    .into_iter()
                    .chain(labels.into_iter().enumerate().map(row))
                    .collect_vec(),
                1,
                10,
            ),
            unbalanced.unwrap_or_default(),
        ]
        .concat()
    }

    fn correlations(&self) -> Vec<Line> {
        let rated = self
            .systems()
            .map(|(name, system)| (name, self.effects.betting_correlation(&system)))
            .sorted_by(|a, b| b.1.total_cmp(&a.1));
        let entry = |(name, value): (String, f64)| {
            Line::new(
                format!("{name} {value:.3}"),
                if name == self.system_name {
                    Tone::Strong
                } else {
                    Tone::Plain
                },
            )
        };
        flowed(rated.map(entry), "   ", PAGE_WIDTH)
    }

    fn index_table(&self, words: Words) -> Vec<Line> {
        let titles = say!(
            words.language,
            "Hand,True count,From there,Below,Worth",
            "핸드,트루 카운트,이상이면,미만이면,가치"
        );
        let row = |index: &Index| {
            [
                words.index_place(index),
                format!("{:+}", index.count),
                words.of(&index.from),
                words.of(&index.below),
                format!("{:.3}", index.worth),
            ]
            .map(Line::plain)
            .into()
        };
        let rows = [titles
            .split(',')
            .map(|title| Line::new(title, Tone::Strong))
            .collect()]
        .into_iter()
        .chain(self.indices.iter().map(row));
        let worth = say!(
            words.language,
            "Worth is an estimate, in units per 100 rounds on the ramp 1:2,2:4,3:8,4:12.",
            "가치는 1:2,2:4,3:8,4:12로 베팅할 때 100판당 더 얻는 유닛의 추정값입니다."
        );
        [table(&rows.collect_vec(), 2), vec![Line::plain(worth)]].concat()
    }

    fn chart(&self, words: Words) -> Vec<Line> {
        let letter = |action| key_for(action).to_ascii_uppercase();
        let mut grids = Grids::new(
            words,
            &self.indices.on_chart.chart,
            true,
            |sheet, cell, code| {
                let here = self.indices.iter().filter(|index| {
                    sheet == Sheet::MAIN && index.cell == Some((cell.row(), cell.column()))
                });
                let index = here.min_by_key(|index| index.without_surrender);
                index.map_or(code, |index| {
                    Line::new(
                        format!(
                            "{}{:+}{}",
                            letter(index.below),
                            index.count,
                            letter(index.from)
                        ),
                        Tone::Lit,
                    )
                })
            },
        );
        grids.legend.insert(
            0,
            (
                Line::new("H+2S", Tone::Lit),
                say!(
                    words.language,
                    "hit below +2, and stand from there",
                    "+2 미만이면 히트, 이상이면 스탠드"
                ),
            ),
        );
        grids.stacked(PAGE_WIDTH)
    }
}
