//! A counter's own indices, as `count --format csv` writes them and `--strategy` plays them.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::{Run, Sandbox, figure};

/// A table with surrender, and with few splits, so that its indices are found soon.
const TABLE: &str = "--rule '6D LS 75%' --set max_hands=2";
const RUN: &str = "--rounds 200k --seed 1 --spread 1:2,3:8 --json";

fn simulate_file(text: &str, flags: &str) -> Run {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("mine.csv"), text).unwrap();
    sandbox.run(&format!("simulate --strategy mine.csv {RUN} {flags}"), "")
}

fn our_file(flags: &str) -> String {
    let line = format!("count --format csv {flags}");
    Sandbox::new().run(&line, "").ok()
}

fn results(report: &Value) -> [&Value; 3] {
    ["player_ev", "rates", "by_count"].map(|name| report.get(name).unwrap())
}

#[test]
fn a_written_file_plays_just_as_the_indices_do() {
    for (flags, indices) in [
        (TABLE, "18"),
        ("--rule '2D ES ENHC 75%' --system zen", "all"),
        ("--rule vegas --system ko --running", "all"),
        ("--rule spanish-21 --set max_hands=1", "all"),
        ("--rule free-bet --set max_hands=2", "40"),
        ("--set max_hands=1 --system=1,-1,-1,-1,-1,-1,0,0,0,1", "5"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.run(
            &format!("count {flags} --indices {indices} --output mine.csv"),
            "",
        );
        let report = |play: &str| {
            let run = sandbox.run(&format!("simulate {flags} {RUN} {play}"), "");
            assert!(!run.err.contains("mine.csv"), "{}", run.err);
            serde_json::from_str::<Value>(&run.out).unwrap()
        };
        let from_file = report("--strategy mine.csv");
        let built_in = report(&format!("--indices {indices}"));
        assert_eq!(results(&from_file), results(&built_in), "{flags}");
    }
}

#[test]
fn a_file_has_its_indices_in_its_cells_and_two_rows_of_its_own() {
    let file = our_file(TABLE);
    assert!(file.contains(",surrender/hit 0 surrender/stand,"), "{file}");
    assert!(file.contains("hard,9,hit +1 double/hit,"), "{file}");
    assert!(file.ends_with("insurance,+3,,,,,,,,,,\nsystem,hi-lo,,,,,,,,,,\n"));
}

#[test]
fn an_edit_is_played_however_it_is_spelled() {
    let file = our_file(TABLE);
    let played = |text: &str| simulate_file(text, TABLE).json();
    let ours = played(&file);
    assert_eq!(ours["indices"], 18);

    let respelled = file
        .replace("hit +1 double/hit", "H+1D")
        .replace("insurance,+3", "Insurance,3");
    assert_eq!(results(&played(&respelled)), results(&ours));
    for edited in [
        file.replace("hit +1 double/hit", "hit -1 double/hit"),
        file.replace("insurance,+3", "insurance,-1"),
    ] {
        assert_ne!(results(&played(&edited)), results(&ours));
    }
}

#[test]
fn what_a_file_cannot_mean_is_refused_with_the_cause() {
    let file = our_file(TABLE);
    for (ours, theirs, cause) in [
        (
            "hit +1 double/hit",
            "hit +1.5 double",
            "a move on each side",
        ),
        ("hit +1 double/hit", "hit +1 split", "isn't a pair"),
        ("insurance,+3", "insurance,2.5", "no index for insurance"),
        ("system,hi-lo", "insurance,+4", "says otherwise"),
        ("insurance,+3", "insurance,>3", "no index for insurance"),
        (
            "system,hi-lo,,,,,,,,,,",
            "surrender,15,,,,,,,,,Y,",
            "has another move on line",
        ),
        (
            "system,hi-lo,,,,,,,,,,",
            "surrender,14,,,,,,,,,N +3 Y,",
            "the hand's own row",
        ),
    ] {
        simulate_file(&file.replace(ours, theirs), TABLE).assert_refused(2, cause);
    }
}

#[test]
fn a_file_is_played_by_its_own_count_unless_the_flags_name_another() {
    let file = our_file(&format!("{TABLE} --system ko --running"));
    let report = simulate_file(&file, TABLE).json();
    assert_eq!([&report["system"], &report["count"]], ["ko", "running"]);

    let run = simulate_file(&file, &format!("{TABLE} --system zen"));
    assert!(run.out.contains("zen") && run.err.contains("for --system=ko --running"));
}

#[test]
fn a_system_that_is_misspelt_is_warned_of_wherever_its_row_stands() {
    let chart = our_file(TABLE).replace("system,hi-lo", "");
    for file in [
        format!("system,ko runing\n{chart}"),
        format!("{chart}system,ko runing\n"),
    ] {
        let run = simulate_file(&file, TABLE);
        assert!(run.err.contains("\"ko runing\" names no system"), "{run:?}");
    }
}

#[test]
fn an_index_that_is_not_ours_is_listed() {
    let file = our_file(TABLE);
    let listed = |text: &str| simulate_file(text, TABLE).json()["index_differences"].clone();
    assert_eq!(listed(&file), json!([]));

    let slips = file
        .replace("hard,9,hit +1", "hard,9,hit -1")
        .replace("insurance,+3", "");
    let expected = json!([
        {"cell": "insurance", "theirs": "decline", "ours": "decline +3 insure"},
        {"cell": "hard 9 v 2", "theirs": "hit -1 double/hit", "ours": "hit +1 double/hit"},
    ]);
    assert_eq!(listed(&slips), expected);
}

#[test]
fn eights_that_cannot_surrender_are_still_split_without_their_second_index() {
    let file = our_file(&format!("{TABLE} --indices 50"));
    let eights = file.lines().find(|line| line.starts_with("pairs,8"));
    assert!(
        eights.unwrap().ends_with(" surrender/split,split"),
        "{file}"
    );
}

#[test]
fn odds_plays_each_index_as_for_a_full_deck() {
    let sandbox = Sandbox::new();
    let file = our_file(&format!("{TABLE} --indices 0"));
    let cost = |cell: &str| {
        let text = file.replace("hard,12,hit,", &format!("hard,12,{cell},"));
        fs::write(sandbox.path("mine.csv"), text).unwrap();
        let run = sandbox.run(&format!("odds {TABLE} --strategy mine.csv --json"), "");
        assert_eq!(run.err.contains("keeps no count"), cell.contains(' '));
        figure(
            &serde_json::from_str(&run.out).unwrap(),
            "cost_against_chart",
        )
    };
    assert_eq!(cost("hit +1 stand"), 0.0);
    assert_eq!(cost("hit +0 stand"), cost("stand"));
}
