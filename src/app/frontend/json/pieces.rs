//! What several objects have in common.

use serde_json::{Value, json};

use crate::app::session::HandView;
use crate::model::Outcome;

/// The whole object for the `fields` of an event, which begin with its name: `{"event": "bet", …}`.
pub(crate) fn event(fields: Value) -> Value {
    merged(json!({ "type": "event" }), fields)
}

/// The fields of the `first` object, and then those of the `second`.
pub(super) fn merged(mut first: Value, second: Value) -> Value {
    if let Value::Object(fields) = second {
        for (key, value) in fields {
            first[key] = value;
        }
    }
    first
}

pub(crate) fn hand(hand: &HandView) -> Value {
    let cards: Value = hand.cards.iter().map(|card| card.code()).collect();
    json!({
        "cards": cards,
        "score": hand.score.map_or(0, |score| score.total()),
        "soft": hand.score.is_some_and(|score| score.is_soft()),
    })
}

pub(crate) fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "win",
        Outcome::Lose => "lose",
        Outcome::Push => "push",
    }
}
