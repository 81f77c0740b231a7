//! What a simulated player did, in words.

use super::chart_from_file::{ChartFromFile, cost_in_words};
use crate::app::words::Words;
use crate::language::say;
use crate::maths::counting::System;
use crate::maths::simulation::Spread;

/// How the simulated player played and bet.
pub(crate) struct SimulatedPlayer {
    pub play: Play,
    /// `None` if the player didn't count.
    pub system: Option<System>,
    pub spread: Option<Spread>,
}

pub(crate) enum Play {
    Best,
    Chart,
    Dealer,
    /// The chart with this many indices, and whether insurance is one of them.
    Indices(usize, bool),
    File(ChartFromFile),
}

impl SimulatedPlayer {
    pub(super) fn strategy(&self) -> &str {
        match &self.play {
            Play::Best => "best",
            Play::Chart | Play::Indices(..) => "chart",
            Play::Dealer => "dealer",
            Play::File(chart) => &chart.file,
        }
    }

    pub(super) fn story(&self, words: Words) -> String {
        let language = words.language;
        let played = match &self.play {
            Play::Best => say!(
                language,
                "The player made the best move for the cards in each hand, as if from a full deck.",
                "플레이어는 새 덱 기준으로 손에 든 카드에 가장 좋은 선택을 했습니다."
            ),
            Play::Chart => say!(
                language,
                "The player followed the chart, and never insured.",
                "플레이어는 전략표대로 했고 인슈어런스는 걸지 않았습니다."
            ),
            Play::Dealer => say!(
                language,
                "The player drew as the dealer does.",
                "플레이어는 딜러와 같은 규칙으로 카드를 받았습니다."
            ),
            Play::Indices(indices, true) => say!(
                language,
                "The player followed the chart with {indices} indices, insurance among them.",
                "플레이어는 전략표와 인덱스 {indices}개(인슈어런스 포함)대로 했습니다."
            ),
            Play::Indices(indices, false) => say!(
                language,
                "The player followed the chart with {indices} indices, and never insured.",
                "플레이어는 전략표와 인덱스 {indices}개대로 했고 인슈어런스는 걸지 않았습니다."
            ),
            Play::File(chart) => {
                let name = &chart.file;
                let cost = cost_in_words(language, &chart.differences.cost);
                say!(
                    language,
                    "The player followed {name}, and never insured. {cost}",
                    "플레이어는 {name} 전략표대로 했고 인슈어런스는 걸지 않았습니다. {cost}"
                )
            }
        };
        let system = self
            .system
            .map(|system| words.system(&system))
            .unwrap_or_default();
        let bets = match &self.spread {
            Some(spread) if spread.ever_sits_out() => say!(
                language,
                "Bets followed the {system} true count, as count:units {spread}, sitting out at 0 units.",
                "베팅은 {system} 트루 카운트에 따라 {spread}(카운트:유닛)로 했고, 0유닛일 때는 쉬었습니다."
            ),
            Some(spread) => say!(
                language,
                "Bets followed the {system} true count, as count:units {spread}.",
                "베팅은 {system} 트루 카운트에 따라 {spread}(카운트:유닛)로 했습니다."
            ),
            None => say!(
                language,
                "Every bet was one unit.",
                "베팅은 매 판 1유닛이었습니다."
            ),
        };
        format!("{played} {bets}")
    }
}
