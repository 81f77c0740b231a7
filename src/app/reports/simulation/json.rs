//! A simulation for programs. A figure that the rounds are too few to give is null.

use serde_json::{Value, json};

use super::counter_json::interval_json;
use super::{Play, SimulationReport, by_count};
use crate::maths::simulation::{Outlook, Report};

pub(super) fn simulation(simulation: &SimulationReport<'_>) -> Value {
    let player = &simulation.player;
    let mut object = figures(simulation);
    player.add_json(&mut object);
    if let Some(units) = simulation.bankroll {
        add_risk(&mut object, &simulation.report, units);
    }
    if player.counts() {
        object["by_count"] = by_count::json(&simulation.by_count);
    }
    if let Play::File(file) = &player.play {
        file.add_json(&mut object);
    }
    object
}

/// Those that every simulation has.
fn figures(simulation: &SimulationReport<'_>) -> Value {
    let report = &simulation.report;
    json!({
        "rule": simulation.rule.name(),
        "strategy": simulation.player.play.name(),
        "rounds": report.rounds(),
        "seed": simulation.seed,
        "player_ev": report.player_ev(),
        "standard_error": report.standard_error(),
        "interval_95": simulation.interval().map(interval_json),
        "units_per_100_rounds": report.units_per_100_rounds(),
        "average_bet": report.average_bet(),
        "standard_deviation": report.standard_deviation(),
        "rates": {
            "win": report.win_rate(),
            "push": report.push_rate(),
            "loss": report.loss_rate(),
            "blackjack": report.blackjack_rate(),
            "bust": report.bust_rate(),
        },
        "interrupted": simulation.was_interrupted,
        "n0": report.n0(),
        "score": report.score(),
        "score_error": report.outlook().and_then(|outlook| outlook.score_error()),
        "share_played": report.share_played(),
    })
}

fn add_risk(object: &mut Value, report: &Report, bankroll: f64) {
    let risk = |outlook: &Outlook| outlook.risk_of_ruin(bankroll);
    object["risk_of_ruin"] = report.risk_of_ruin(bankroll).into();
    object["risk_of_ruin_interval_95"] = match report.outlook() {
        Some(outlook) => interval_json(outlook.interval_of(risk)),
        None => Value::Null,
    };
}
