//! How a chart of the user's own compares with ours.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::app::reports::chart_file::Label;
use crate::app::reports::chart_words;
use crate::app::reports::paragraph;
use crate::app::text::{Line, Locale, Tone, beside, percent};
use crate::language::{Language, say};
use crate::maths::exact::Solved;
use crate::maths::strategy::{Difference, Differences, Layout, Row, Sheet};

/// A smaller cost is printed as 0.0000%.
const SMALLEST_SHOWN: f64 = 0.000_000_5;
/// A whole chart's cost is printed to three decimals, so less than this shows as 0.000%.
const SMALLEST_TOTAL_SHOWN: f64 = 0.000_005;

pub(crate) struct ChartFromFile {
    pub file: String,
    pub layout: Layout,
    /// The obvious rows that the file leaves out.
    pub rows_from_ours: Vec<Row>,
    pub differences: Differences,
}

impl ChartFromFile {
    /// The rows that are ours, and then the cells that aren't.
    pub(crate) fn lines(&self, words: Locale) -> Vec<Line> {
        let mut lines = vec![Line::default()];
        if !self.rows_from_ours.is_empty() {
            let rows = chart_words::runs_of_rows(words, &self.rows_from_ours);
            let note = say!(
                words.language,
                "The file leaves out some obvious rows, so these are ours: {rows}.",
                "파일에 없는 당연한 행은 기본 전략표를 따랐습니다: {rows}."
            );
            lines.extend(paragraph(note));
        }
        if self.differences.has_suits_that_cannot_be_followed() {
            let note = say!(
                words.language,
                "Suits can't be followed in this game, so the file's rows for suited cards make its figures estimates.",
                "이 게임에서는 무늬를 추적할 수 없어서, 파일에 같은 무늬 카드의 행이 있으면 수치가 추정값이 됩니다."
            );
            lines.extend(paragraph(note));
        }
        lines.extend(self.differing_cells(words));
        lines
    }

    fn differing_cells(&self, words: Locale) -> Vec<Line> {
        let language = words.language;
        let differences = &self.differences.cells;
        if differences.is_empty() {
            return vec![Line::plain(say!(
                language,
                "No cell plays differently from our chart.",
                "기본 전략표와 다르게 플레이하는 칸은 없습니다."
            ))];
        }

        let title = say!(
            language,
            "Cells that differ from our chart, the costliest first:",
            "기본 전략표와 다른 칸(손해가 큰 순서):"
        );
        let headings = [
            say!(language, "Hand", "핸드"),
            say!(language, "Yours", "내 전략표"),
            say!(language, "Ours", "기본 전략표"),
            if self.differences.cost.caveat.is_some() {
                say!(language, "Costs about", "손해(약)")
            } else {
                say!(language, "Costs", "손해")
            },
        ];
        let mut columns = headings.map(|heading| vec![Line::new(heading, Tone::Strong)]);
        for difference in differences {
            for (column, field) in columns
                .iter_mut()
                .zip(fields(difference, &self.layout, words))
            {
                column.push(Line::plain(field));
            }
        }

        let mut lines = vec![Line::plain(title)];
        for row in beside(&columns, 2) {
            lines.push(Line::plain("  ").join(row));
        }
        if differences
            .iter()
            .any(|difference| difference.cost < -SMALLEST_SHOWN)
        {
            lines.push(Line::plain(say!(
                language,
                "A cost below zero is a gain: yours is the better there.",
                "손해가 음수인 칸은 내 전략표가 더 낫습니다."
            )));
        }
        lines
    }

    /// Adds its fields to a report's JSON.
    pub(crate) fn add_json(&self, object: &mut Value) {
        let name = |&row: &Row| Label::plain(Sheet::MAIN, row).to_string();
        add_cost_json(object, &self.differences.cost);
        object["differences"] = self.differences.cells.iter().map(difference_json).collect();
        object["rows_from_our_chart"] = self.rows_from_ours.iter().map(name).collect();
    }
}

/// Adds to a report's JSON what a strategy loses against our chart.
pub(crate) fn add_cost_json(object: &mut Value, cost: &Solved<f64>) {
    object["cost_against_chart"] = cost.value.into();
    object["cost_is_estimate"] = cost.caveat.is_some().into();
}

/// What a strategy loses against our chart, as a sentence.
pub(crate) fn cost_in_words(language: Language, cost: &Solved<f64>) -> String {
    let share = percent(cost.value.abs(), 3);
    let is_gain = cost.value < -SMALLEST_TOTAL_SHOWN;
    match cost.caveat {
        None if is_gain => say!(
            language,
            "Against our chart, it gains {share} of each bet.",
            "기본 전략표보다 베팅의 {share}만큼 유리합니다."
        ),
        Some(_) if is_gain => say!(
            language,
            "Against our chart, it gains about {share} of each bet.",
            "기본 전략표보다 베팅의 약 {share}만큼 유리합니다."
        ),
        None => say!(
            language,
            "Against our chart, it costs {share} of each bet.",
            "기본 전략표보다 베팅의 {share}를 더 잃습니다."
        ),
        Some(_) => say!(
            language,
            "Against our chart, it costs about {share} of each bet.",
            "기본 전략표보다 베팅의 약 {share}를 더 잃습니다."
        ),
    }
}

/// A row of the table: the hand, their move, ours and the cost.
fn fields(difference: &Difference, layout: &Layout, words: Locale) -> [String; 4] {
    let mut theirs = chart_words::moves(words, difference.their_shown_moves());
    if !difference.is_allowed {
        theirs = say!(words.language, "{theirs} (not allowed)", "{theirs}(불가)");
    }
    [
        chart_words::difference_place(words, layout, difference),
        theirs,
        chart_words::moves(words, difference.our_shown_moves()),
        format!("{:>8}", percent(difference.cost, 4)),
    ]
}

fn difference_json(difference: &Difference) -> Value {
    let label = Label {
        sheet: difference.sheet,
        row: difference.row,
        when: difference.when,
    };
    json!({
        "cell": format!("{label} v {}", difference.column),
        "theirs": difference.their_shown_moves().iter().join("/"),
        "ours": difference.our_shown_moves().iter().join("/"),
        "cost": difference.cost,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_gain_that_shows_in_the_figure_is_called_one() {
        let sentence = |value| {
            let cost = Solved {
                value,
                caveat: None,
            };
            cost_in_words(Language::English, &cost)
        };
        assert!(sentence(-0.000_01).contains("gains 0.001%"));
        assert!(sentence(-0.000_001).contains("costs 0.000%"));
    }
}
