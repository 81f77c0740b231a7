//! What release 0.1.0 printed, which every later one must print too. Fields may be added.

use std::fs;

use itertools::Itertools;
use serde_json::Value;

use crate::cases::matches;
use crate::sandbox::{Sandbox, project_file, run};

fn pinned(name: &str) -> String {
    fs::read_to_string(project_file(&format!("tests/data/release/{name}"))).unwrap()
}

fn check(command: &str) {
    let runs = pinned("runs.jsonl")
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .collect_vec();
    let runs = runs
        .iter()
        .filter(|pin| pin["line"].as_str().unwrap().starts_with(command))
        .collect_vec();
    assert!(!runs.is_empty());
    for pin in runs {
        let (line, sandbox) = (pin["line"].as_str().unwrap(), Sandbox::new());
        for file in line.split(' ').filter(|word| word.ends_with(".toml")) {
            fs::write(sandbox.path(file), pinned(file)).unwrap();
        }
        let run = sandbox.run(line, pin["input"].as_str().unwrap());
        assert_eq!(
            run.status.map(i64::from),
            pin["status"].as_i64(),
            "{line}: {}",
            run.err
        );
        for (want, got) in pin["objects"]
            .as_array()
            .unwrap()
            .iter()
            .zip_eq(run.out.lines())
        {
            assert!(
                matches(want, &serde_json::from_str(got).unwrap(), 1e-12),
                "{line}\n{want}\n{got}"
            );
        }
    }
}

#[test]
fn seeded_games_deal_and_ask_the_same() {
    check("play");
}

#[test]
fn seeded_simulations_report_the_same() {
    check("simulate");
}

#[test]
fn written_rule_files_load_with_the_same_odds() {
    check("odds");
}

#[test]
fn charts_advice_and_settings_are_the_same() {
    ["chart", "advise", "rules"].into_iter().for_each(check);
}

#[test]
fn a_seeded_drill_asks_a_pipe_the_same() {
    let out = run("train --seed 5 --rule vegas --ascii", "s\nh\n".repeat(20)).ok();
    let is_card =
        |word: &&str| word.len() > 1 && word.len() < 4 && word.ends_with(['S', 'H', 'D', 'C']);
    let hands = out
        .lines()
        .filter(|line| line.starts_with("  Dealer") || line.starts_with("  You"));
    let cards = hands
        .map(|line| line.split(' ').filter(is_card).join(" "))
        .collect_vec();
    assert_eq!(cards, pinned("drills.txt").lines().collect_vec());
}
