//! Lessons, drills, bots and the history.

use std::fs;

use serde_json::Value;

use crate::cases::matches;
use crate::sandbox::{Sandbox, assert_in_order, finish, project_file, run};

#[test]
fn a_lesson_teaches_only_what_the_rule_has() {
    let lesson = |rule: &str| {
        run(
            &format!("learn --rule {rule}"),
            "s\nh\ndecline\n\n".repeat(60),
        )
        .ok()
    };
    assert_in_order(
        &lesson("vegas"),
        &[
            "The aim",
            "Soft hands",
            "Doubling",
            "Splitting",
            "Insurance",
            "Surrender",
            "whole game",
        ],
    );
    let simple = lesson("simple");
    assert!(
        simple.contains("whole game")
            && !simple.contains("Doubling")
            && !simple.contains("Insurance"),
        "{simple}"
    );
}

#[test]
fn a_filtered_drill_keeps_to_its_sort_and_ends() {
    let drills = run("train --only soft --seed 1", "s\n".repeat(20) + "n\n").ok();
    assert_eq!(
        (
            drills.matches("You  ").count(),
            drills
                .lines()
                .filter(|line| line.contains("You  ") && line.contains("(soft"))
                .count()
        ),
        (20, 20)
    );
    assert!(drills.contains("Set over"));
}

#[test]
fn each_counting_drill_marks_its_own_answer_right() {
    for drill in ["running-count", "true-count"] {
        let line = format!("train --drill {drill} --system zen --seed 4");
        let shown = run(&line, "?\nq\n").ok();
        let answer: String = shown
            .split("It is ")
            .nth(1)
            .unwrap()
            .chars()
            .take_while(|letter| !".:".contains(*letter))
            .collect();
        assert!(
            run(&line, format!("{answer}\nq\n")).ok().contains("Right."),
            "{shown}"
        );
        assert!(!run(&line, "99\nq\n").ok().contains("Right."));
    }
    assert_in_order(
        &run("train --drill indices --seed 4", "?\nq\n").ok(),
        &["True count", "The count was", "below"],
    );
}

#[test]
fn every_saved_round_replays_to_the_same_result() {
    for table in [
        "--rule free-bet --bots 2 --set side_bets=21+3 --side-bet 21+3=3",
        "--rule pontoon",
        "--rule '2D ENHC'",
        "--rule race",
    ] {
        let (sandbox, bet) = (
            Sandbox::new(),
            if table.contains("race") {
                ""
            } else {
                "--bet 5"
            },
        );
        sandbox
            .run(&format!("{table} {bet}"), "p\nd\ni\nh\ns\n\n".repeat(12))
            .ok();
        let history = sandbox.run("history --last 8 --json", "").json();
        assert_eq!(history["rounds"].as_array().unwrap().len(), 8);
        for round in history["rounds"].as_array().unwrap() {
            let arguments = round["replay"]
                .as_array()
                .unwrap()
                .iter()
                .map(|word| word.as_str().unwrap());
            assert_eq!(
                finish(
                    sandbox
                        .command("replay --json")
                        .args(arguments)
                        .spawn()
                        .unwrap(),
                    b""
                )
                .json()["net"],
                round["net"],
                "{round}"
            );
        }
    }
}

#[test]
fn chips_and_bots_leave_the_saved_players_alone() {
    let sandbox = Sandbox::new();
    assert_in_order(
        &sandbox
            .run("--chips 50 --bots 6 --bet 5 --cards 10", "decline\ns\nn\n")
            .ok(),
        &["Bot 6", "bet 1", "Summary"],
    );
    assert!(sandbox.saved_files().is_empty());
    run("--bots 6 --player A --player B", "").assert_refused(2, "7");
    run("--chips 2B", "").assert_refused(2, "1,000,000,000");
}

#[test]
fn a_changed_game_gets_a_record_of_its_own() {
    let sandbox = Sandbox::new();
    fs::write(
        sandbox.path("mine.toml"),
        sandbox
            .run("rules vegas", "")
            .ok()
            .replace("decks = 6", "decks = 2"),
    )
    .unwrap();
    for table in [
        "vegas",
        "vegas --set decks=2",
        "mine.toml",
        "vegas --set decks=6",
    ] {
        sandbox.run(&format!("--bet 1 --rule {table}"), "").ok();
    }
    let rules = &sandbox.run("stats --json", "").json()["rules"];
    assert_eq!(
        [
            &rules["vegas"]["rounds"],
            &rules["vegas (decks=2)"]["rounds"]
        ],
        [2, 2],
        "{rules}"
    );
}

#[test]
fn a_player_of_each_version_opens_whole_and_is_saved_as_the_latest() {
    for sample in [
        "player-v1.json",
        "player-v2.json",
        "release/0.2.0/player.json",
    ] {
        let (sandbox, text) = (
            Sandbox::new(),
            fs::read_to_string(project_file(&format!("tests/data/{sample}"))).unwrap(),
        );
        let mut before: Value = serde_json::from_str(&text).unwrap();
        let play = format!(
            "--player '{}' --rule simple --set name=other",
            before["name"].as_str().unwrap()
        );
        sandbox.run(&play, "").ok();
        let file = sandbox.saved_files().remove(0);
        fs::write(&file, text).unwrap();
        sandbox.run(&play, "").ok();
        let mut after: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
        ["rules", "last_rounds"]
            .iter()
            .for_each(|list| _ = after[list].as_array_mut().unwrap().pop());
        before["version"] = 2.into();
        assert!(matches(&before, &after, 1e-12), "{before}\n{after}");
    }
}
