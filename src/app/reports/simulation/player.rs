//! What a simulated player did, in words and as JSON.

use serde_json::Value;

use crate::app::reports::counting_words;
use crate::app::reports::differences::cells::{ChartFromFile, cost_in_words};
use crate::app::reports::differences::indices::IndexDifferences;
use crate::app::reports::simulation::counter_json::{add_method_json, add_seating_json, ramp_json};
use crate::app::text::Locale;
use crate::language::say;
use crate::maths::counting::{CountMethod, IndexedChart, Indices};
use crate::maths::simulation::{Seating, Spread};

/// How the simulated player played and bet.
pub(crate) struct SimulatedPlayer<'a> {
    pub play: Play,
    /// `None` if the player didn't count.
    pub method: Option<CountMethod>,
    pub seating: Seating<'a>,
    pub spread: Option<Spread>,
}

pub(crate) enum Play {
    Best,
    Chart,
    Dealer,
    /// Our chart with our indices.
    Indices(IndexPlay),
    File {
        chart: Box<ChartFromFile>,
        indices: Option<IndexPlay>,
        /// Those of its indices that aren't ours.
        differences: Option<Box<IndexDifferences>>,
    },
}

/// The indices that were played.
#[derive(Clone, Copy)]
pub(crate) struct IndexPlay {
    pub number: usize,
    has_insurance: bool,
}

impl IndexPlay {
    pub fn of_ours(indices: &Indices) -> Self {
        Self {
            number: indices.iter().count(),
            has_insurance: indices.on_chart.ever_insures(),
        }
    }

    /// `None` if the file's `chart` has no index.
    pub fn of_file(chart: &IndexedChart) -> Option<Self> {
        (!chart.cells.is_empty()).then(|| Self {
            number: chart.number_of_indices(),
            has_insurance: chart.ever_insures(),
        })
    }

    /// The sentence for a player who followed the chart of this `name` with them.
    fn story(self, words: Locale, name: &str) -> String {
        let number = self.number;
        let indices = if number == 1 { "index" } else { "indices" };
        if self.has_insurance {
            words.language.pick([
                format!(
                    "The player followed {name} with {number} {indices}, insurance among them."
                ),
                format!("플레이어는 {name}에 인덱스 {number}개(인슈어런스 포함)를 적용했습니다."),
            ])
        } else {
            words.language.pick([
                format!("The player followed {name} with {number} {indices}, and never insured."),
                format!(
                    "플레이어는 {name}에 인덱스 {number}개를 적용했고 인슈어런스는 걸지 않았습니다."
                ),
            ])
        }
    }
}

impl Play {
    pub fn indices(&self) -> Option<IndexPlay> {
        match *self {
            Self::Indices(indices) => Some(indices),
            Self::File { indices, .. } => indices,
            Self::Best | Self::Chart | Self::Dealer => None,
        }
    }

    fn story(&self, words: Locale) -> String {
        let language = words.language;
        match self {
            Self::Best => say!(
                language,
                "The player made the best move for the cards in each hand, as if from a full deck.",
                "플레이어는 새 덱 기준으로 손에 든 카드에 가장 좋은 선택을 했습니다."
            ),
            Self::Chart => say!(
                language,
                "The player followed the chart, and never insured.",
                "플레이어는 전략표대로 했고 인슈어런스는 걸지 않았습니다."
            ),
            Self::Dealer => say!(
                language,
                "The player drew as the dealer does.",
                "플레이어는 딜러와 같은 규칙으로 카드를 받았습니다."
            ),
            Self::Indices(indices) => indices.story(words, language.pick(["the chart", "전략표"])),
            Self::File { chart, indices, .. } => file_story(words, chart, *indices),
        }
    }
}

fn file_story(words: Locale, chart: &ChartFromFile, indices: Option<IndexPlay>) -> String {
    let language = words.language;
    let file = &chart.file;
    let Some(indices) = indices else {
        let cost = cost_in_words(language, &chart.differences.cost);
        return say!(
            language,
            "The player followed {file}, and never insured. {cost}",
            "플레이어는 {file} 전략표대로 했고 인슈어런스는 걸지 않았습니다. {cost}"
        );
    };
    indices.story(words, &say!(language, "{file}", "{file} 전략표"))
}

impl SimulatedPlayer<'_> {
    pub(crate) fn strategy(&self) -> &str {
        match &self.play {
            Play::Best => "best",
            Play::Chart | Play::Indices(_) => "chart",
            Play::Dealer => "dealer",
            Play::File { chart, .. } => &chart.file,
        }
    }

    pub(crate) fn story(&self, words: Locale) -> String {
        let mut sentences = vec![self.play.story(words), self.bets(words)];
        sentences.extend(counting_words::seating(words, &self.seating));
        if self.seating.spots > 1 {
            sentences.push(say!(
                words.language,
                "The bets and rates below are for all spots together.",
                "아래의 베팅과 비율은 모든 자리를 합한 값입니다."
            ));
        }
        sentences.join(" ")
    }

    fn bets(&self, words: Locale) -> String {
        let (Some(spread), Some(method)) = (&self.spread, self.method) else {
            return say!(
                words.language,
                "Every bet was one unit.",
                "베팅은 매 판 1유닛이었습니다."
            );
        };
        let count = counting_words::count_name(words, method);
        let ramp = spread.whole_ramp();
        let steps = counting_words::ramp(words, &ramp);
        if ramp.0.iter().any(|step| step.bet == 0) {
            say!(
                words.language,
                "Bets followed {count}, in units: {steps}, sitting out at 0 units.",
                "베팅 유닛은 {count}에 따라 정했고, 0유닛일 때는 쉬었습니다: {steps}."
            )
        } else {
            say!(
                words.language,
                "Bets followed {count}, in units: {steps}.",
                "베팅 유닛은 {count}에 따라 정했습니다: {steps}."
            )
        }
    }

    /// Adds its fields to a report's JSON.
    pub(crate) fn add_json(&self, object: &mut Value) {
        if let Some(method) = self.method {
            add_method_json(object, method);
        }
        if let Some(spread) = &self.spread {
            object["spread"] = spread.to_string().into();
            object["ramp"] = ramp_json(&spread.whole_ramp());
        }
        if let Some(indices) = self.play.indices() {
            object["indices"] = indices.number.into();
        }
        add_seating_json(object, &self.seating);
    }
}
