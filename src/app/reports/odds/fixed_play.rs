//! A strategy other than best play, as `odds` tells of it.

use serde_json::{Value, json};

use crate::app::reports::PAGE_WIDTH;
use crate::app::reports::differences::cells::{ChartFromFile, add_cost_json, cost_in_words};
use crate::app::text::{Line, Locale};
use crate::language::{Language, say};
use crate::maths::exact::Solved;

pub(crate) enum FixedPlay {
    Chart,
    /// With how much less it returns than the chart.
    Dealer {
        cost: Solved<f64>,
    },
    File(Box<ChartFromFile>),
}

impl FixedPlay {
    /// How the player plays, what that costs, and the cells of a file that differ from ours.
    pub(crate) fn lines(&self, words: Locale) -> Vec<Line> {
        let mut lines = Line::plain(self.story(words.language)).wrapped(PAGE_WIDTH);
        if let Self::File(chart) = self {
            lines.extend(chart.lines(words));
        }
        lines
    }

    /// Adds its fields to a report's JSON. The dealer's play is no chart, so it has no cells to differ.
    pub(crate) fn add_json(&self, object: &mut Value) {
        match self {
            Self::Chart => {
                object["strategy"] = "chart".into();
                let nothing = Solved {
                    value: 0.0,
                    caveat: None,
                };
                add_cost_json(object, &nothing);
                object["differences"] = json!([]);
            }
            Self::Dealer { cost } => {
                object["strategy"] = "dealer".into();
                add_cost_json(object, cost);
            }
            Self::File(chart) => {
                object["strategy"] = chart.file.as_str().into();
                chart.add_json(object);
            }
        }
    }

    fn story(&self, language: Language) -> String {
        match self {
            Self::Chart => say!(
                language,
                "The player follows the chart, and never insures.",
                "플레이어는 전략표대로 하고 인슈어런스는 걸지 않습니다."
            ),
            Self::Dealer { cost } => {
                let cost = cost_in_words(language, cost);
                say!(
                    language,
                    "The player draws as the dealer does. {cost}",
                    "플레이어는 딜러와 같은 규칙으로 카드를 받습니다. {cost}"
                )
            }
            Self::File(chart) => {
                let name = &chart.file;
                let cost = cost_in_words(language, &chart.differences.cost);
                say!(
                    language,
                    "The player follows {name}, and never insures. {cost}",
                    "플레이어는 {name} 전략표대로 하고 인슈어런스는 걸지 않습니다. {cost}"
                )
            }
        }
    }
}
