//! A plan for programs. Amounts are in the user's money, and chances are from 0 to 1.

use serde_json::{Value, json};

use super::PlanReport;
use crate::app::reports::simulation::counter_json::{
    add_method_json, add_seating_json, interval_json, ramp_json,
};
use crate::maths::plan::Conclusion;
use crate::maths::simulation::Outlook;

pub(super) fn plan(report: &PlanReport<'_>) -> Value {
    let plan = &report.plan;
    let terms = &report.terms;
    let outlook = &plan.outlook;
    let trip = report.whole_trip();
    let risk_of_ruin = |outlook: &Outlook| outlook.risk_of_ruin(terms.bankroll.into());
    let trip_risk = |outlook: &Outlook| trip.risk(outlook);
    let mut object = json!({
        "rule": report.rule.name(),
        "ramp": ramp_json(&plan.ramp),
        "win_per_hour": report.one_hour().mean(outlook),
        "win_per_hour_error": report.hourly_error(),
        "deviation_per_hour": report.one_hour().deviation(outlook),
        "risk_of_ruin": risk_of_ruin(outlook),
        "risk_of_ruin_interval_95": interval_json(outlook.interval_of(risk_of_ruin)),
        "trip_risk": trip_risk(outlook),
        "trip_risk_interval_95": interval_json(outlook.interval_of(trip_risk)),
        "trip_range_95": interval_json(trip.likely_range(outlook)),
        "meets_risk": plan.conclusion.meets_risk(),
        "can_be_beaten": can_be_beaten(plan.conclusion),
        "bankroll_needed": bankroll_needed(plan.conclusion),
        "score": outlook.score(),
        "score_error": outlook.score_error(),
        "n0_hours": report.n0_in_hours(),
        "share_played": plan.share_played,
        "bankroll": terms.bankroll,
        "risk": terms.risk,
        "hours": report.hours,
        "rounds_per_hour": report.rounds_per_hour,
        "strategy": report.play.file.as_deref().unwrap_or("chart"),
        "indices": report.play.number_of_indices,
        "rounds": outlook.rounds,
        "seed": report.seed,
        "interrupted": plan.was_interrupted,
    });
    add_method_json(&mut object, report.method());
    add_seating_json(&mut object, &report.seating);
    if let Some(differences) = &report.play.differences {
        object["index_differences"] = differences.json();
    }
    object
}

fn can_be_beaten(conclusion: Conclusion) -> Option<bool> {
    match conclusion {
        Conclusion::TooCloseToCall => None,
        Conclusion::Unbeatable => Some(false),
        _ => Some(true),
    }
}

fn bankroll_needed(conclusion: Conclusion) -> Option<f64> {
    match conclusion {
        Conclusion::NoneIsSafe { bankroll_needed }
        | Conclusion::MeasuredOverRisk { bankroll_needed } => Some(bankroll_needed),
        _ => None,
    }
}
