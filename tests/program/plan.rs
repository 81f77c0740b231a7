//! `plan`. One deck has a large edge, so a few million rounds measure it well.

use std::fs;

use itertools::Itertools;
use serde_json::Value;

use crate::sandbox::{Sandbox, assert_in_order, figure, run, unwrapped};

const TABLE: &str = "--rule '1D H17 60%' --strategy chart";
const PLAN: &str = "plan --rule '1D H17 60%' --strategy chart --rounds 12M";

fn plan(flags: &str) -> Value {
    run(&format!("{PLAN} --json {flags}"), "").json()
}

fn bets(plan: &Value) -> Vec<u64> {
    let steps = plan["ramp"].as_array().unwrap().iter();
    steps.map(|step| step["bet"].as_u64().unwrap()).collect()
}

/// The ramp as `--spread` takes it, in chips of 5.
fn spread(plan: &Value) -> String {
    let step = |step: &Value| {
        let from = step["from"].as_i64().unwrap_or(-999);
        format!("{from}:{}", step["bet"].as_u64().unwrap() / 5)
    };
    plan["ramp"].as_array().unwrap().iter().map(step).join(",")
}

#[test]
fn the_ramp_rises_in_a_few_whole_chips_and_uses_most_of_the_risk() {
    let plan = plan("--bankroll 20k --bets 20-1000 --chip 25");
    let bets = bets(&plan);
    assert!(plan["ramp"][0]["from"].is_null() && bets[0] == 25);
    assert!(
        (3..=5).contains(&bets.len()) && bets.is_sorted(),
        "{bets:?}"
    );
    assert!(bets.iter().all(|bet| bet % 25 == 0 && *bet <= 1_000));
    assert_eq!(plan["meets_risk"], true);
    assert!(
        (0.02..=0.05).contains(&figure(&plan, "risk_of_ruin")),
        "{plan}"
    );
}

#[test]
fn more_risk_wins_more() {
    let win = |risk: &str| {
        let plan = plan(&format!("--bankroll 20k --bets 25-1000 --risk {risk}"));
        figure(&plan, "win_per_hour")
    };
    assert!(win("20%") > 1.5 * win("2%"));
}

/// So the figures are those of the seed's own rounds, which aren't the trial's.
#[test]
fn the_figures_are_what_simulate_finds_for_that_ramp() {
    let seating = "--bots 1 --spots 2 --enter 1 --leave 0 --seed 4";
    let plan = plan(&format!(
        "--bankroll 20k --bets 25-500 --rounds-per-hour 60 {seating}"
    ));
    let line = format!("simulate {TABLE} --rounds 12M --bankroll 4000 --json {seating}");
    let simulated = run(&format!("{line} --spread={}", spread(&plan)), "").json();

    let per_hour = 5.0 * 60.0 * figure(&simulated, "units_per_100_rounds") / 100.0;
    let deviation = 5.0 * 60_f64.sqrt() * figure(&simulated, "standard_deviation");
    for (name, expected) in [
        ("win_per_hour", per_hour),
        ("deviation_per_hour", deviation),
        ("n0_hours", figure(&simulated, "n0") / 60.0),
        ("risk_of_ruin", figure(&simulated, "risk_of_ruin")),
        ("score", figure(&simulated, "score")),
        ("score_error", figure(&simulated, "score_error")),
        ("share_played", figure(&simulated, "share_played")),
    ] {
        assert!(
            (figure(&plan, name) / expected - 1.0).abs() < 1e-5,
            "{name}"
        );
    }
}

#[test]
fn a_small_bankroll_gets_the_safest_ramp_and_the_bankroll_that_would_do() {
    let poor = plan("--bankroll 1500 --bets 25-500 --hours 50");
    assert_eq!([&poor["meets_risk"], &poor["can_be_beaten"]], [false, true]);
    assert!(0.05 < figure(&poor, "trip_risk"));
    assert!(figure(&poor, "trip_risk") < figure(&poor, "risk_of_ruin"));
    assert_eq!(poor["trip_range_95"][0], -1_500.0);

    let needed = figure(&poor, "bankroll_needed");
    let with = |bankroll: f64| plan(&format!("--bankroll {bankroll:.0} --bets 25-500"));
    assert_eq!(with(needed)["meets_risk"], true);
    assert_eq!(with(0.75 * needed)["meets_risk"], false);
}

#[test]
fn a_game_that_cannot_be_beaten_says_so() {
    let line =
        "plan --rule '8D H17 6:5 50%' --strategy chart --rounds 1M --bankroll 50k --bets 25-100";
    assert!(unwrapped(&run(line, "").ok()).contains("can't be beaten"));
    let plan = run(&format!("{line} --json"), "").json();
    assert_eq!(
        [&plan["meets_risk"], &plan["can_be_beaten"]],
        [false, false]
    );
    assert_eq!(plan.get("score"), Some(&Value::Null));
    assert_eq!(figure(&plan, "risk_of_ruin"), 1.0);
}

#[test]
fn too_few_rounds_are_not_passed_off_as_an_answer() {
    let line = format!("plan {TABLE} --rounds 1000 --bankroll 50k");
    assert!(unwrapped(&run(&line, "").ok()).contains("too close to 0"));
}

#[test]
fn the_text_has_every_figure_in_the_user_s_money_and_fits_the_page() {
    let line = format!("{PLAN} --bankroll '$20,000' --bets 25-500 --hours 10");
    let text = run(&line, "").ok();
    let parts = [
        "With $20,000",
        "or less",
        "$25",
        "Win per hour",
        "Deviation per hour",
        "Risk of ruin",
        "Ruin within 10 hours",
        "SCORE",
        "N0",
        "2.5 hours",
        "█│█",
    ];
    assert_in_order(&text, &parts);
    assert!(text.lines().all(|line| line.chars().count() < 80), "{text}");
    assert!(run(&format!("{line} --ascii"), "").ok().is_ascii());
}

#[test]
fn the_sheet_has_the_rules_the_tags_the_ramp_and_the_indices() {
    let sandbox = Sandbox::new();
    let line = "plan --set max_hands=1 --set 'name=<b>' --bankroll 20k --bets 25-1000 --rounds 1M";
    sandbox.run(&format!("{line} --output plan.html"), "").ok();
    let sheet = fs::read_to_string(sandbox.path("plan.html")).unwrap();
    let parts = [
        "&lt;b&gt;",
        "1 deck",
        "<td>2 3 4 5 6</td><td>+1</td>",
        "or less</td><td>25</td>",
        "Insurance</b> take it from +2",
        "<td class=\"index\">H+4S</td>",
    ];
    assert_in_order(&sheet, &parts);
    assert!(!sheet.contains("Bets of 1 to 500"));
}

/// Indices widen the grids, and two that no longer stand abreast would run on to a second sheet.
#[test]
fn more_indices_are_printed_in_smaller_type() {
    let points = |indices: &str| -> f64 {
        let line = "plan --set max_hands=1 --bankroll 20k --rounds 1M --format html";
        let sheet = run(&format!("{line} --indices {indices}"), "").ok();
        let (_, from_size) = sheet.split_once("font-size: ").unwrap();
        from_size.split_once("pt").unwrap().0.parse().unwrap()
    };
    assert!(points("all") < 0.95 * points("3"));
}

#[test]
fn what_cannot_be_planned_is_refused_with_the_cause() {
    for (flags, cause) in [
        ("--bankroll 5k --set decks=infinite", "infinite deck"),
        ("--bankroll 5k --rule simple", "no chips"),
        ("--bankroll 5k --set penetration=0", "before every round"),
        ("--bankroll 20 --bets 25-500", "under the smallest bet"),
        ("--bankroll 40 --bets 25-500 --spots 2", "each of 2 spots"),
        ("--bankroll 0,000", "single quotes"),
        ("--bankroll 5k --bets 26-29", "multiple of 5"),
        ("--bankroll 5k --bets 0-500", "--enter"),
        ("--bankroll 5k --bets 0-00", "single quotes"),
        ("--bankroll €5k --bets $25-$500", "one currency"),
        ("--bankroll 5k --risk 0.5", "0.5% or 50%"),
        ("--bankroll 5k --hours 1.000", "hours"),
        (
            "--bankroll 5k --strategy chrt",
            "it takes chart or a CSV file",
        ),
        ("--bankroll 5k --risk 100%", "below 100%"),
        ("--bankroll 5k --strategy best", "chart or a CSV file"),
        (
            "--bankroll 5k --strategy chart --enter 99 --rounds 1k",
            "never high enough",
        ),
        ("--bets 25-500", "--bankroll"),
    ] {
        run(&format!("plan {flags}"), "").assert_refused(2, cause);
    }
}
