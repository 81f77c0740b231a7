//! What each release printed, which every later one must print too. Fields may be added.

use std::fs;
use std::path::PathBuf;

use itertools::Itertools;
use serde_json::Value;

use crate::cases::matches;
use crate::sandbox::{Sandbox, project_file, run};

const RELEASES: [&str; 2] = ["0.1.0", "0.2.0"];

fn pinned_file(release: &str, name: &str) -> PathBuf {
    project_file(&format!("tests/data/release/{release}/{name}"))
}

fn pinned_text(release: &str, name: &str) -> String {
    fs::read_to_string(pinned_file(release, name)).unwrap()
}

fn pins(release: &str, name: &str) -> Vec<Value> {
    let text = pinned_text(release, name);
    let read = |line| serde_json::from_str(line).unwrap();
    text.lines().map(read).collect()
}

/// A sandbox in which 민수 is saved as 0.2.0 left them, after seven games and a drill.
fn with_saved_player() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.save_minsu(&pinned_text("0.2.0", "player.json"));
    sandbox
}

/// Repeats every pinned run whose command, such as `play`, is chosen.
fn check(is_chosen: impl Fn(&str) -> bool) {
    let mut checked = 0;
    for release in RELEASES {
        for pin in pins(release, "runs.jsonl") {
            let command = pin["line"].as_str().unwrap().split(' ').next().unwrap();
            if is_chosen(command) {
                check_run(release, &pin);
                checked += 1;
            }
        }
    }
    assert!(checked > 0, "no such run is pinned");
}

fn check_run(release: &str, pin: &Value) {
    let line = pin["line"].as_str().unwrap();
    let sandbox = with_saved_player();
    for word in line.split(' ') {
        if word.ends_with(".toml") || word.ends_with(".csv") {
            fs::copy(pinned_file(release, word), sandbox.path(word)).unwrap();
        }
    }

    let run = sandbox.run(line, pin["input"].as_str().unwrap());

    let status = run.status.map(i64::from);
    assert_eq!(status, pin["status"].as_i64(), "{line}: {}", run.err);
    let objects = pin["objects"].as_array().unwrap();
    assert_eq!(objects.len(), run.out.lines().count(), "{line}");
    for (want, got) in objects.iter().zip(run.out.lines()) {
        let got = serde_json::from_str(got).unwrap();
        assert!(matches(want, &got, 1e-12), "{line}\n{want}\n{got}");
    }
}

#[test]
fn seeded_games_deal_and_ask_the_same() {
    check(|command| command == "play");
}

#[test]
fn seeded_simulations_report_the_same() {
    check(|command| command == "simulate");
}

/// That takes in the written rule files, which `odds` loads, and the saved player's `stats` and `history`.
#[test]
fn every_other_command_answers_the_same() {
    check(|command| command != "play" && command != "simulate");
}

#[test]
fn a_saved_player_s_rounds_still_replay_to_their_results() {
    let sandbox = with_saved_player();
    let history = sandbox.run("history --player 민수 --last 200 --json", "");
    let history = history.json();
    let rounds = history["rounds"].as_array().unwrap();
    assert_eq!(rounds.len(), 44);
    for round in rounds {
        let arguments = round["replay"].as_array().unwrap();
        let mut replay = sandbox.command("replay --json");
        replay.args(arguments.iter().map(|word| word.as_str().unwrap()));
        let result: Value = serde_json::from_slice(&replay.output().unwrap().stdout).unwrap();
        assert_eq!(result["net"], round["net"], "{round}");
    }
}

#[test]
#[cfg(unix)]
fn a_saved_player_s_preferences_still_open_the_screen() {
    let sandbox = with_saved_player();
    let home = sandbox.path("home");
    let variables = [("BLACKJACK_HOME", home.to_str().unwrap())];
    let mut pty = crate::terminal::start("--player 민수", &variables);
    pty.expect("european").expect("coach on").expect("Zen");
    pty.expect("709.5 chips").expect("?  35");
    pty.press("b").expect("21+3: 3 chips");
}

#[test]
fn every_command_keeps_its_flags() {
    for line in pinned_text("0.2.0", "flags.txt").lines() {
        let mut words = line.split(' ');
        let command = words.next().unwrap();
        let help = run(&format!("{command} --help"), "").ok();
        let offered = help
            .lines()
            .filter_map(|line| line.split_whitespace().next());
        let offered = offered.collect_vec();
        for flag in words {
            assert!(offered.contains(&flag), "{command} has lost {flag}");
        }
    }
}

/// The cards in a line of ASCII text.
fn cards_in(line: &str) -> impl Iterator<Item = &str> {
    let is_card = |word: &&str| {
        let rank = word.strip_suffix(['S', 'H', 'D', 'C']);
        rank.is_some_and(|rank| rank.parse::<blackjack::Rank>().is_ok())
    };
    line.split(' ').filter(is_card)
}

#[test]
fn a_seeded_drill_asks_a_pipe_the_same() {
    let out = run("train --seed 5 --rule vegas --ascii", "s\nh\n".repeat(20)).ok();
    let is_hand = |line: &&str| line.starts_with("  Dealer") || line.starts_with("  You");
    let hands = out.lines().filter(is_hand);
    let cards = hands.map(|line| cards_in(line).join(" ")).collect_vec();
    assert_eq!(
        cards,
        pinned_text("0.1.0", "drills.txt").lines().collect_vec()
    );
}

/// The wording may change. What is pinned is the cards that are laid out before each question.
#[test]
fn seeded_games_and_drills_put_the_same_questions_to_a_pipe() {
    let cards_laid_out = |text: &str| {
        let indented = text.lines().filter(|line| line.starts_with("  "));
        indented.flat_map(cards_in).sorted().dedup().join(" ")
    };
    for pin in pins("0.2.0", "pipes.jsonl") {
        let line = pin["line"].as_str().unwrap();
        let out = run(line, pin["input"].as_str().unwrap()).ok();
        let (asked, _goodbye) = out.rsplit_once(" >\n").unwrap();
        let before_each_question = asked.split(" >\n");
        let cards: Value = before_each_question.map(cards_laid_out).collect();
        assert_eq!(cards, pin["cards"], "{line}");
    }
}
