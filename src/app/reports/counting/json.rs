//! The report on counting, for programs. Unlike the text, it keeps any index that is worth nothing.

use serde_json::{Value, json};

use super::{CountReport, RunningCount, systems};
use crate::app::text::json::count_json;
use crate::maths::counting::{Indices, System};
use crate::model::{DeckPlan, Rank};

pub(super) fn count_report(report: &CountReport<'_>) -> Value {
    let deck = report.rule.deck();
    let ratings = &report.ratings;
    let effects = &ratings.effects;
    let chosen = report.chosen.system();
    let best = effects.best_system();
    let mut object = json!({
        "rule": report.rule.name(),
        "effects": by_rank(deck, |rank| effects.of(rank)),
        "system": report.chosen.name(),
        "tags": by_rank(deck, |rank| chosen.tag(rank)),
        "best_tags": by_rank(deck, |rank| best.tag(rank)),
        "betting_correlation": by_system(report, |system| Some(effects.betting_correlation(system))),
        "playing_efficiency": by_system(report, |system| ratings.playing_efficiency(system)),
        "insurance_correlation": by_system(report, |system| ratings.insurance_correlation(system)),
        "indices": indices_json(&report.indices),
    });
    if let Some(running) = &report.running {
        object["running"] = running_json(running, deck);
    }
    object
}

fn running_json(running: &RunningCount, deck: DeckPlan) -> Value {
    let method = running.indices.on_chart.method;
    json!({
        "start": count_json(method.start(deck)),
        "pivot": count_json(method.system.pivot(deck)),
        "key_count": running.key_count,
        "indices": indices_json(&running.indices),
    })
}

fn by_rank(deck: DeckPlan, figure: impl Fn(Rank) -> f64) -> Value {
    let mut object = json!({});
    for rank in deck.ranks() {
        object[rank.to_string()] = figure(rank).into();
    }
    object
}

fn by_system(report: &CountReport<'_>, figure: impl Fn(&System) -> Option<f64>) -> Value {
    let mut object = json!({});
    for listed in systems::listed(report) {
        object[listed.name()] = figure(&listed.system()).into();
    }
    object
}

fn indices_json(indices: &Indices) -> Value {
    let mut object = json!({});
    for index in indices.iter() {
        object[index.to_string()] = json!({
            "index": index.count,
            "below": index.below.to_string(),
            "from": index.from.to_string(),
            "worth": index.worth,
        });
    }
    object
}
