//! `simulate --strategy FILE`: a chart of the user's own.

use std::fs;

use serde_json::{Value, json};

use crate::random::quick_or_full;
use crate::sandbox::{Run, Sandbox, assert_in_order, project_file, run};

/// The table that the charts in `tests/data/charts` are right for.
const TABLE: &str = "--rule '6D S17 DAS LS'";

fn published(name: &str) -> String {
    fs::read_to_string(project_file(&format!("tests/data/charts/{name}.csv"))).unwrap()
}

fn simulate_command(flags: &str) -> String {
    let rounds = quick_or_full("10k", "200k");
    format!("simulate --rounds {rounds} --seed 1 {flags}")
}

fn simulate(chart: impl AsRef<[u8]>, flags: &str) -> Run {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("mine.csv"), chart).unwrap();
    let command = simulate_command(flags);
    sandbox.run(&format!("{command} --strategy mine.csv"), "")
}

/// Each difference as "cell: theirs, not ours".
fn differences(report: &Value) -> Vec<String> {
    let describe = |cell: &Value| {
        let [place, theirs, ours] =
            ["cell", "theirs", "ours"].map(|key| cell[key].as_str().unwrap());
        format!("{place}: {theirs}, not {ours}")
    };
    report["differences"]
        .as_array()
        .unwrap()
        .iter()
        .map(describe)
        .collect()
}

#[test]
fn each_published_layout_is_our_chart() {
    for (name, table) in [
        ("hands_as_cards", TABLE),
        ("three_blocks", TABLE),
        ("three_blocks", "--rule '6D S17 NDAS'"),
        ("words", TABLE),
        ("yes_or_no", TABLE),
    ] {
        let report = simulate(published(name), &format!("{table} --json")).json();
        assert_eq!(report["differences"], json!([]), "{name}");
        assert_eq!(report["cost_against_chart"], 0.0, "{name}");
    }
}

#[test]
fn slips_are_listed_with_the_costliest_first() {
    let chart = published("hands_as_cards")
        .replace("\nA7,S,D,", "\nA7,S,Dh,")
        .replace("H,H,Sr,Sr,Sr,Sr,Sr,Sr", "H,H,Sr,S,S,S,S,Sr")
        .replace("\n1010,S,S", "\n1010,S,H");
    let report = simulate(&chart, &format!("{TABLE} --json")).json();
    assert_eq!(
        differences(&report),
        [
            "pair 10 v 3: hit, not stand",
            "hard 16 v 10: stand, not surrender",
            "soft 18 v 3: double/hit, not double/stand",
        ]
    );
    // Each is against a different card, so their costs add up.
    let cells = report["differences"].as_array().unwrap().iter();
    let sum: f64 = cells.map(|cell| cell["cost"].as_f64().unwrap()).sum();
    assert!((sum - report["cost_against_chart"].as_f64().unwrap()).abs() < 1e-6);
    assert_eq!(report["rows_from_our_chart"], json!(["hard 4", "soft 12"]));

    assert_in_order(
        &simulate(&chart, TABLE).ok(),
        &[
            "these are ours: hard 4, soft 12.",
            "10,10 against 3",
            "hit",
            "stand",
            "hard 16 against 10",
        ],
    );
}

#[test]
fn an_exception_that_is_left_out_is_a_difference_and_pontoon_needs_its_21() {
    let ours = run("chart --rule pontoon --format csv", "").ok();
    let changed = ours.replace("\nhard with 4+ cards,17,hit", "");
    let report = simulate(changed, "--rule pontoon --json").json();
    assert_eq!(
        differences(&report),
        ["hard 17 with 4+ cards v any: stand, not hit"]
    );
    assert!(report["differences"][0]["cost"].as_f64().unwrap() > 0.0);

    let is_kept = |row: &&str| !row.starts_with("soft,21");
    let short = itertools::join(ours.lines().filter(is_kept), "\n");
    simulate(short, "--rule pontoon").assert_refused(2, "the row for soft 21 is missing");
}

#[test]
fn a_warning_goes_to_standard_error_and_the_chart_is_played() {
    let run = simulate(
        published("yes_or_no") + "hard 99,H\n",
        &format!("{TABLE} --json"),
    );
    assert!(
        run.err
            .starts_with("warning: mine.csv: line 38: \"hard 99\""),
        "{run:?}"
    );
    assert!(run.status == Some(0) && run.out.contains("\"differences\":[]"));
}

#[test]
fn a_title_from_korean_excel_is_passed_over_and_a_cell_is_named() {
    // "전략표" and "히트" in CP949.
    let title = b"\xc0\xfc\xb7\xab\xc7\xa5,,\r\n";
    let hit = b"\xc8\xf7\xc6\xae";
    let chart = [title, published("yes_or_no").as_bytes()].concat();
    let report = simulate(&chart, &format!("{TABLE} --json")).json();
    assert_eq!(report["cost_against_chart"], 0.0);

    let refused = simulate([&chart[..], b"hard 4,", hit].concat(), TABLE);
    refused.assert_refused(2, "is no move for \"hard 4\" against 2");
    refused.assert_refused(2, "CSV UTF-8");
}

#[test]
fn the_report_explains_a_gain_and_a_move_that_is_not_allowed() {
    let better = published("yes_or_no") + "\"10,2\",,,H\n";
    assert_in_order(&simulate(better, TABLE).ok(), &["-0.0003%", "is a gain"]);

    let pontoon = run("chart --rule pontoon --format csv", "").ok();
    let timid = pontoon.replace("\nhard,14,hit", "\nhard,14,stick");
    let report = simulate(timid, "--rule pontoon").ok();
    assert_in_order(&report, &["hard 14", "stand (not allowed)"]);
}

/// With short codes, a title, empty rows, semicolons, CRLF and a byte-order mark.
fn as_a_spreadsheet_saves(csv: &str) -> String {
    let mut saved = csv.to_owned();
    for (ours, theirs) in [
        ("double/hit", "Dh"),
        ("double/stand", "Ds"),
        ("surrender/hit", "Rh"),
        (",stand", ",S"),
        (",hit", ",H"),
        (",split", ",P"),
        (",10,A\n", ",T,11\n"),
        (",", ";"),
        ("\n", "\r\n;;\r\n"),
    ] {
        saved = saved.replace(ours, theirs);
    }
    format!("\u{feff}My chart;;\r\n\r\n{}", saved.to_uppercase())
}

#[test]
fn our_own_chart_plays_the_same_after_a_trip_through_a_spreadsheet() {
    for rule in ["atlantic-city", "pontoon"] {
        let csv = run(&format!("chart --rule {rule} --format csv"), "").ok();
        let flags = format!("--rule {rule} --json");
        let command = simulate_command(&flags);
        let ours = run(&format!("{command} --strategy chart"), "").json();
        for text in [as_a_spreadsheet_saves(&csv), csv] {
            let theirs = simulate(text, &flags).json();
            assert_eq!(theirs["player_ev"], ours["player_ev"], "{rule}");
            assert_eq!(theirs["cost_against_chart"], 0.0, "{rule}");
        }
    }
}

#[test]
fn a_worse_cell_is_priced_and_a_bad_one_is_named() {
    let csv = run("chart --format csv", "").ok();
    let with_16_against_2 = |cell: &str| {
        let changed = csv.replace("hard,16,stand,", &format!("hard,16,{cell},"));
        simulate(changed, "--json")
    };
    let report = with_16_against_2("hit").json();
    let cost = report["cost_against_chart"].as_f64().unwrap();
    assert!((0.0005..0.003).contains(&cost), "{cost}");

    with_16_against_2("").assert_refused(2, "hard 16 against 2 is missing");
    with_16_against_2("fold").assert_refused(2, "\"fold\" is no move for \"hard 16\" against 2");
    with_16_against_2(&" ".repeat(300_000)).assert_refused(2, "256 KiB");
}
