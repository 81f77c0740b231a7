//! The fields of each question. Every one lists answers that are `legal`.

use itertools::Itertools;
use serde_json::{Value, json};

use super::pieces::{hand, merged};
use crate::app::session::{BetQuestion, Decision, RefillQuestion, Scene};
use crate::app::text::json::amount;
use crate::rule::Offer;

pub(super) fn bet(scene: &Scene, question: &BetQuestion) -> Value {
    let examples = [question.usual, question.min, question.max]
        .into_iter()
        .unique();
    let legal: Value = examples.map(|bet| amount(bet).to_string()).collect();
    json!({
        "question": "bet",
        "seat": question.seat,
        "chips": amount(scene.seats[question.seat].chips),
        "min": amount(question.min),
        "max": amount(question.max),
        "legal": legal,
    })
}

pub(super) fn decision(scene: &Scene, decision: &Decision<'_>) -> Value {
    let name = match decision.choice.offer {
        None => "move",
        Some(Offer::Insurance) => "insurance",
        Some(Offer::Surrender) => "early_surrender",
    };
    let legal: Value = decision
        .actions()
        .iter()
        .map(|action| action.to_string())
        .collect();
    let the_rest = json!({
        "legal": legal,
        "seat": decision.place.seat,
        "hand": decision.place.hand,
        "dealer": hand(&scene.dealer),
    });
    let about_the_hand = merged(
        json!({ "question": name }),
        hand(scene.hand(decision.place)),
    );
    merged(about_the_hand, the_rest)
}

pub(super) fn refill(question: &RefillQuestion) -> Value {
    json!({
        "question": "refill",
        "seat": question.seat,
        "chips": amount(question.chips),
        "legal": ["yes", "no"],
    })
}

pub(super) fn again() -> Value {
    json!({ "question": "again", "legal": ["yes", "no"] })
}
