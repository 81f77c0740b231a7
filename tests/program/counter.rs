//! A counter's commands, and the printed chart.

use crate::random::quick_or_full;
use crate::sandbox::{assert_in_order, run};

#[test]
fn a_counted_run_says_what_the_player_did_and_what_it_risks() {
    // Without splits, the indices are found sooner.
    let rule = quick_or_full("--set max_hands=1", "--rule classic");
    let line = format!(
        "simulate {rule} --rounds 500k --seed 1 --indices 5 --spread 0:0,1:2,3:8 --bankroll 200"
    );
    assert_in_order(
        &run(&line, "").ok(),
        &[
            "5 indices, insurance among them",
            "sitting",
            "N0",
            "SCORE",
            "Risk of ruin",
            "True count",
        ],
    );
    let report = run(&format!("{line} --json"), "").json();
    let figure = |name: &str| report[name].as_f64().unwrap();
    let (mean, variance) = (
        figure("units_per_100_rounds") / 100.0,
        figure("standard_deviation").powi(2),
    );
    assert!((figure("n0") * mean * mean / variance - 1.0).abs() < 1e-9);
    assert!((figure("risk_of_ruin") - (-400.0 * mean / variance).exp()).abs() < 1e-9);
    assert_eq!(
        [-2, 1, 4].map(|count| report["by_count"][count.to_string()]["bet"].as_f64()),
        [0.0, 2.0, 8.0].map(Some)
    );
}

#[test]
fn what_cannot_be_counted_or_combined_is_refused() {
    for (line, cause) in [
        ("count --set decks=infinite", "infinite"),
        ("count --rule simple", "chips"),
        ("count --system hi-low-ish", "hi-opt-1"),
        ("simulate --indices 3 --strategy dealer", "--strategy chart"),
        ("simulate --spread 12-1", "smallest bet"),
        ("odds --seen 'A A A A A'", "A"),
        ("train --pace 2", "running-count"),
    ] {
        run(line, "").assert_refused(2, cause);
    }
}

#[test]
fn a_printed_chart_keeps_a_name_as_text_and_a_compact_one_fits() {
    let page = run(
        "chart --format html --set 'name=<b>&' --set 'description=<script>'",
        "",
    )
    .ok();
    assert!(page.contains("&lt;b&gt;&amp;") && !page.contains("<script") && !page.contains("http"));
    let compact = run("chart --rule vegas --format compact", "").ok();
    assert!(
        compact.lines().count() < 24 && compact.lines().all(|line| line.len() <= 80),
        "{compact}"
    );
}
