//! A strategy other than best play, as `odds` tells of it.

use serde_json::{Value, json};

use super::words;
use crate::app::reports::differences::{add_cost_json, cost_in_words};
use crate::app::reports::{ChartFromFile, paragraph};
use crate::app::text::{Line, Locale};
use crate::maths::exact::Solved;

const NO_COST: Solved<f64> = Solved {
    value: 0.0,
    caveat: None,
};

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
    pub(super) fn lines(&self, locale: Locale) -> Vec<Line> {
        match self {
            Self::Chart => paragraph(locale.say(&words::FOLLOWS_THE_CHART)),
            Self::Dealer { cost } => {
                let play = locale.say(&words::DRAWS_AS_THE_DEALER);
                let cost = cost_in_words(locale, cost);
                paragraph(format!("{play} {cost}"))
            }
            Self::File(chart) => {
                let play = words::follows_file(locale, &chart.file);
                let cost = chart.cost_in_words(locale);
                let mut lines = paragraph(format!("{play} {cost}"));
                lines.extend(chart.lines(locale));
                lines
            }
        }
    }

    /// Adds its fields to a report's JSON. The dealer's play is no chart, so it has no cells to differ.
    pub(super) fn add_json(&self, object: &mut Value) {
        match self {
            Self::Chart => {
                object["strategy"] = "chart".into();
                add_cost_json(object, &NO_COST);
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
}
