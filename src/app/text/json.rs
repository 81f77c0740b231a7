//! The pieces that the reports and the bots' table share. JSON is the same in every language.

use serde_json::{Value, json};

use crate::app::session::scene::HandView;
use crate::app::text::as_number;
use crate::model::{Chips, Outcome};
use crate::rule::Action;

/// Chips as a JSON number, without a fraction if they are whole.
pub(crate) fn amount(chips: Chips) -> Value {
    if chips.is_whole() {
        (chips.hundredths() / 100).into()
    } else {
        as_number(chips).into()
    }
}

pub(crate) fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "win",
        Outcome::Lose => "lose",
        Outcome::Push => "push",
    }
}

pub(crate) fn hand_json(hand: &HandView) -> Value {
    json!({
        "cards": hand.cards.iter().map(|card| card.code()).collect::<Value>(),
        "score": hand.score.map_or(0, |score| score.total()),
        "soft": hand.score.is_some_and(|score| score.is_soft()),
    })
}

pub(crate) fn move_values(moves: &[(Action, f64)]) -> Value {
    moves
        .iter()
        .map(|&(action, value)| (action.to_string(), value))
        .collect()
}

/// A running count, which is a whole number unless the system has fractions.
pub(crate) fn count_json(count: f64) -> Value {
    if count.fract() == 0.0 {
        Value::from(count as i64)
    } else {
        Value::from(count)
    }
}
