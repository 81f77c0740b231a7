//! Answers worked out elsewhere. `tests/data/README.md` says where.

use std::collections::HashMap;

use serde_json::Value;

use crate::sandbox::{Run, Sandbox, finish, project_file};

fn arguments(case: &Value) -> Vec<String> {
    let text = |value: &Value| {
        value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned)
    };
    let command = match (case.get("cards"), case.get("hand")) {
        _ if case.get("args").is_some() => {
            case["args"].as_array().unwrap().iter().map(text).collect()
        }
        (Some(_), _) => vec!["replay".to_owned()],
        (_, Some(hand)) => vec!["advise".to_owned(), text(hand)],
        _ => vec!["odds".to_owned()],
    };
    let flags = ["rule", "cards", "actions", "bet", "vs"]
        .into_iter()
        .filter_map(|key| Some(format!("--{key}={}", text(case.get(key)?))));
    let settings = case["set"]
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, value)| format!("--set={key}={}", text(value)));
    command.into_iter().chain(flags).chain(settings).collect()
}

/// Whether `got` has all that `want` holds.
pub fn matches(want: &Value, got: &Value, tolerance: f64) -> bool {
    match (want, got) {
        (Value::Object(want), _) => want
            .iter()
            .all(|(key, want)| matches(want, &got[key], tolerance)),
        (Value::Array(want), Value::Array(got)) => {
            want.len() == got.len() && want.iter().zip(got).all(|(a, b)| matches(a, b, tolerance))
        }
        (Value::Number(want), Value::Number(got)) => {
            (want.as_f64().unwrap() - got.as_f64().unwrap()).abs() <= tolerance
        }
        _ => want == got,
    }
}

fn check(file: &str, loosest: f64) {
    let cases = std::fs::read_to_string(project_file(&format!("tests/data/{file}"))).unwrap();
    assert!(cases.lines().count() >= 4);
    let sandbox = Sandbox::new();
    // Several cases may be about one slow command, which is then run only once.
    let mut runs: HashMap<Vec<String>, Run> = HashMap::new();
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let run = runs
            .entry(arguments(&case))
            .or_insert_with_key(|arguments| {
                let mut command = sandbox.command("");
                finish(command.args(arguments).arg("--json").spawn().unwrap(), b"")
            });
        check_case(&case, run.clone(), loosest);
    }
}

fn check_case(case: &Value, run: Run, loosest: f64) {
    if let Some(word) = case["refused"].as_str() {
        let is_refused = run.status == Some(2) && run.err.to_lowercase().contains(word);
        assert!(is_refused, "{case}\n{run:?}");
    } else {
        // Some cases have a setting that never comes up, and are warned of it.
        let is_warning = |line: &str| line.starts_with("warning: --set: ");
        assert!(
            run.status == Some(0) && run.err.lines().all(is_warning),
            "{case}\n{run:?}"
        );
        let answer: Value = serde_json::from_str(&run.out).unwrap();
        let tolerance = case["tolerance"].as_f64().unwrap_or(1e-9).min(loosest);
        assert!(
            matches(&case["expect"], &answer, tolerance),
            "{case}\n{answer}"
        );
    }
}

#[test]
fn rounds() {
    check("rounds.jsonl", 1e-7);
}

#[test]
fn casino_odds() {
    check("casino_odds.jsonl", 1e-7);
}

#[test]
fn hand_odds() {
    check("hand_odds.jsonl", 1e-7);
}

#[test]
fn resplits() {
    check("resplits.jsonl", 1e-6);
}

#[test]
fn house_odds() {
    check("house_odds.jsonl", 1e-7);
}

#[test]
fn as_typed() {
    check("as_typed.jsonl", f64::MAX);
}

#[test]
fn counting() {
    check("counting.jsonl", f64::MAX);
}

#[test]
fn side_bets() {
    check("side_bets.jsonl", f64::MAX);
}

#[test]
fn late_side_bets() {
    check("late_side_bets.jsonl", f64::MAX);
}

#[test]
fn variant_odds() {
    check("variant_odds.jsonl", f64::MAX);
}

#[test]
fn variant_rounds() {
    check("variant_rounds.jsonl", f64::MAX);
}
