//! Lessons, drills, bots and the history.

use std::fs;

use serde_json::Value;

use crate::cases::matches;
use crate::sandbox::{Sandbox, assert_in_order, finish, hi_lo, project_file, run};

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

/// What follows `start` in the `text`, up to the `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = text.split_once(start).unwrap();
    rest.split_once(end).unwrap().0
}

/// Checks that the first question of a `drill` takes `right` as its answer, and not the counts beside it.
fn assert_takes_only(drill: &str, right: i32) {
    for answer in right - 1..=right + 1 {
        let out = run(drill, format!("{answer}\n")).ok();
        assert_eq!(out.contains("Right."), answer == right, "{answer}: {out}");
        assert_eq!(out.contains("It is "), answer != right, "{answer}: {out}");
    }
}

#[test]
fn the_running_count_is_the_sum_of_the_tags_of_the_cards_that_were_shown() {
    for seed in 1..=3 {
        let drill = format!("train --drill running-count --ascii --seed {seed}");
        let out = run(&drill, "").ok();
        let cards: Vec<&str> = between(&out, "\n\n", "Running count?")
            .split_whitespace()
            .collect();
        assert!((8..16).contains(&cards.len()), "{out}");
        assert_takes_only(&drill, cards.into_iter().map(hi_lo).sum());
    }
}

#[test]
fn the_true_count_is_the_running_count_over_the_decks_left_rounded_down() {
    for seed in 1..=4 {
        let drill = format!("train --drill true-count --rule vegas --seed {seed}");
        let out = run(&drill, "").ok();
        let running: f64 = between(&out, "Running count ", ". ").parse().unwrap();
        let decks: f64 = between(&out, "Decks left: ", ".\n").parse().unwrap();
        assert_takes_only(&drill, (running / decks).floor() as i32);
    }
}

#[test]
fn an_index_is_marked_by_the_side_of_it_that_the_count_is_on() {
    for seed in 1..=2 {
        let drill = format!("train --drill indices --seed {seed} --set max_hands=1");
        let out = run(&drill, "?\n").ok();
        // As in "The count was +1, and for hard 12 against 3: stand from +2, hit below."
        let answer = between(&out, "The count was ", " below.");
        let count: i32 = answer.split(',').next().unwrap().parse().unwrap();
        let index: i32 = between(answer, " from ", ",").parse().unwrap();
        let from_the_index = between(answer, ": ", " from ");
        let below_the_index = answer.rsplit(' ').next().unwrap();

        let is_right = |typed: &str| run(&drill, format!("{typed}\n")).ok().contains("Right.");
        assert_eq!(is_right(from_the_index), count >= index, "{answer}");
        assert_eq!(is_right(below_the_index), count < index, "{answer}");
    }
}

#[test]
fn no_drill_and_no_summary_writes_a_zero_with_a_sign() {
    let drills = run("train --drill running-count --seed 1", "?\n".repeat(5)).ok();
    assert!(drills.contains("(0)") && !drills.contains("+0"), "{drills}");
    let summary = run("--coach --bet 10 --cards '10 10 10 10'", "s\n").ok();
    assert_in_order(
        &summary,
        &["Chips: 1,000 (0).", "Of 0 chips", "mistakes 0.00"],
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
    let table = "--chips 50 --bots 6 --bet 5 --cards '10 10 10 10 10 10 10 9 10 9 9 9 10 10 10 8' --set decks=8";
    let standings = [
        "Bot 6 wins 1: 20 against",
        "Player has 55 chips.",
        "Bot 6 has 1,001 chips.",
    ];
    let out = sandbox.run(table, "s\nn\n").ok();
    assert_in_order(&out, &standings);
    assert!(out.ends_with(
        "Summary\nPlayer: 1 round, 1 won, 0 lost, 0 pushed. Chips: 55 (+5).\nThanks for playing.\n"
    ));
    assert!(sandbox.saved_files().is_empty());
    run("--bots 6 --player A --player B", "").assert_refused(2, "1 to 7 players");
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
fn a_side_bet_alone_makes_no_other_game() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("mine.toml"), "decks = 2").unwrap();
    for game in ["vegas", "mine.toml"] {
        for side_bet in ["", "--set side_bets=21+3 --side-bet 21+3=1"] {
            sandbox
                .run(&format!("--bet 1 --rule {game} {side_bet}"), "")
                .ok();
        }
    }
    let stats = sandbox.run("stats --json", "").json();
    let names: Vec<&String> = stats["rules"].as_object().unwrap().keys().collect();
    assert_eq!(names, ["vegas", "mine"]);
    assert_eq!(stats["rounds"], 4);
}

#[test]
fn a_changed_game_is_named_in_words_but_keeps_its_saved_name_in_json() {
    let sandbox = Sandbox::new();
    sandbox.run("--bet 1 --rule 'vegas 2D 6:5'", "").ok();
    for command in ["stats", "history"] {
        assert_in_order(
            &sandbox.run(command, "").ok(),
            &["vegas (2 decks, blackjack pays 6:5)"],
        );
        let korean = sandbox.run(&format!("{command} --lang ko"), "").ok();
        assert_in_order(&korean, &["베이거스(2덱, 블랙잭 배당 6:5)"]);
        let json = sandbox.run(&format!("{command} --json"), "").ok();
        assert_in_order(&json, &["vegas (decks=2 blackjack_pays=6:5)"]);
    }
}

#[test]
fn a_player_of_each_version_opens_whole_and_is_saved_as_the_latest() {
    for sample in [
        "player-v1.json",
        "player-v2.json",
        "player-v3.json",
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
        before["version"] = 3.into();
        assert!(matches(&before, &after, 1e-12), "{before}\n{after}");
    }
}
