//! What the commands print: each result as lines for people and as JSON for programs.

pub(crate) mod advice;
pub(crate) mod chart;
pub(crate) mod comparison;
pub(crate) mod odds;
pub(crate) mod round;
pub(crate) mod rules;
pub(crate) mod simulation;
pub(crate) mod stats;

use serde_json::{Value, json};

use super::scene::HandView;
use super::session::as_number;
use super::words::rounded;
use super::{Line, Scene, Tone, Words};
use crate::language::say;
use crate::odds::Method;
use crate::rule::{Action, Rule};
use crate::table::{Chips, Outcome};

/// A result that can be shown either way.
pub(crate) trait Printable {
    fn lines(&self, words: Words) -> Vec<Line>;
    /// The same in every language.
    fn json(&self) -> Value;
}

/// Chips as a JSON number, without a fraction if they are whole.
pub(super) fn amount(chips: Chips) -> Value {
    if chips.is_whole() { (chips.hundredths() / 100).into() } else { as_number(chips).into() }
}

pub(super) fn chips_or_null(scene: &Scene, chips: Chips) -> Value {
    if scene.rule.has_chips { amount(chips) } else { Value::Null }
}

pub(super) fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "win",
        Outcome::Lose => "lose",
        Outcome::Push => "push",
    }
}

pub(super) fn hand_json(hand: &HandView) -> Value {
    json!({
        "cards": hand.cards.iter().map(|card| card.code()).collect::<Value>(),
        "score": hand.score.map_or(0, |score| score.total()),
        "soft": hand.score.is_some_and(|score| score.is_soft()),
    })
}

pub(super) fn move_values(moves: &[(Action, f64)]) -> Value {
    moves.iter().map(|&(action, value)| (action.to_string(), value)).collect()
}

/// `object`, with the fields that say how its figures were found.
fn with_method(mut object: Value, method: Method) -> Value {
    object["method"] = "exact".into();
    if let Method::Simulated { standard_error, reason } = method {
        object["method"] = "simulated".into();
        (object["standard_error"], object["reason"]) = (standard_error.into(), reason.to_string().into());
    }
    object
}

/// Why figures were simulated, if they were.
fn method_note(words: Words, method: Method) -> Option<Line> {
    let Method::Simulated { reason, .. } = method else { return None };
    let reason = words.of(&reason);
    Some(Line::plain(say!(
        words.language,
        "Simulated, not exact: {reason}.",
        "정확한 값이 아니라 시뮬레이션 결과입니다. {reason}."
    )))
}

/// The rule's name and its rules in a line.
fn heading(words: Words, rule: &dyn Rule) -> Line {
    let card = words.rule_card(rule);
    Line::new(card.name, Tone::Strong).then(format!(": {}.", card.line), Tone::Plain)
}

/// Rows in columns: the first to the left, and the rest to the right.
fn table(rows: &[Vec<Line>], gap: usize) -> Vec<Line> {
    let width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(Line::width).max().unwrap_or(0);
    let cell = |(column, cell): (usize, &Line)| match column {
        0 => cell.clone().padded(width(0)),
        _ => Line::default().padded(gap + width(column) - cell.width()).join(cell.clone()),
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).fold(Line::default(), Line::join)).collect()
}

/// A table that is too wide for one screen, as several with the same first column.
fn banded(rows: &[Vec<Line>], gap: usize, most_columns: usize) -> Vec<Line> {
    let columns = rows.first().map_or(0, |row| row.len().saturating_sub(1));
    let each = columns.div_ceil(columns.div_ceil(most_columns).max(1)).max(1);
    let band = |first: usize| {
        let rows: Vec<Vec<Line>> = rows
            .iter()
            .map(|row| row.iter().take(1).chain(row.iter().skip(1 + first).take(each)).cloned().collect())
            .collect();
        table(&rows, gap)
    };
    (0..columns).step_by(each).map(band).collect::<Vec<_>>().join(&Line::default())
}

fn percent(share: f64, places: usize) -> String {
    format!("{:.places$}%", rounded(100.0 * share, places))
}

fn signed_percent(share: f64) -> String {
    format!("{:+.3}%", rounded(100.0 * share, 3))
}
