//! A counter's commands, and the printed chart.

use crate::random::quick_or_full;
use crate::sandbox::{assert_in_order, figure, run, unwrapped};

#[test]
fn a_counted_run_says_what_the_player_did_and_what_it_risks() {
    // Without splits, the indices are found sooner.
    let rule = quick_or_full("--set max_hands=1", "--rule classic");
    let line = format!(
        "simulate {rule} --rounds 500k --seed 1 --indices 5 --spread 0:0,1:2,3:8 --bankroll 200"
    );
    assert_in_order(
        &unwrapped(&run(&line, "").ok()),
        &[
            "5 indices, insurance among them",
            "0 below +1, 2 from +1, 8 from +3, sitting out",
            "N0",
            "SCORE",
            "±",
            "Risk of ruin",
            "True count",
        ],
    );
    let report = run(&format!("{line} --json"), "").json();
    let figure = |name: &str| figure(&report, name);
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
        ("odds --seen 'A A A A A'", "too many"),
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

const SIX_DECKS: &str = "--rule '6D S17 DAS 75%'";

#[test]
fn score_s_error_bar_is_as_wide_as_the_seeds_are_apart() {
    const SEEDS: u32 = 16;
    let mut scores = Vec::new();
    let mut errors = 0.0;
    for seed in 0..SEEDS {
        let line = "simulate --strategy chart --spread 1:2,2:4,3:8 --rounds 1M --bankroll 200";
        let report = run(&format!("{line} --seed {seed} --json"), "").json();
        scores.push(figure(&report, "score"));
        errors += figure(&report, "score_error");

        let [low, high] =
            [0, 1].map(|end| report["risk_of_ruin_interval_95"][end].as_f64().unwrap());
        assert!((low..high).contains(&figure(&report, "risk_of_ruin")));
    }
    let mean = scores.iter().sum::<f64>() / f64::from(SEEDS);
    let squares: f64 = scores.iter().map(|score| (score - mean).powi(2)).sum();
    let scatter = (squares / f64::from(SEEDS - 1)).sqrt();
    let ratio = scatter / (errors / f64::from(SEEDS));
    assert!((0.6..1.5).contains(&ratio), "{ratio}");
}

#[test]
fn a_count_of_zero_has_no_plus_sign() {
    for command in [
        "simulate --strategy chart --rounds 50k --seed 1 --enter 0 --spread 0:2",
        "simulate --strategy chart --rounds 50k --seed 1 --system ko --running --set decks=1",
        "plan --strategy chart --rounds 50k --seed 1 --bankroll 50000 --leave 0",
        "count --set max_hands=1",
    ] {
        for language in ["en", "ko"] {
            let line = format!("{command} --rule vegas --lang {language}");
            let report = run(&line, "").out;
            assert!(report.contains("+1"), "{report}");
            let mut after_plus_zero = report.split("+0").skip(1);
            assert!(
                after_plus_zero.all(|rest| rest.starts_with('.')),
                "{report}"
            );
        }
    }
}

#[test]
fn a_first_step_that_looks_unintended_is_pointed_out() {
    let simulate = |spread: &str| {
        let line = format!("simulate {SIX_DECKS} --strategy chart --rounds 50k --seed 1");
        run(&format!("{line} --spread={spread}"), "")
    };
    let meant_as_money = simulate("0:25,1:50,2:100");
    let whole_ramp = "1 below 0, 25 from 0, 50 from +1, 100 from +2";
    assert!(unwrapped(&meant_as_money.out).contains(whole_ramp));
    assert!(meant_as_money.err.contains("begin with -999:25"));
    assert!(simulate("1:25,2:50").err.contains("below +1 the bet was 1"));

    let mended = unwrapped(&simulate("-999:25,1:50,2:100").ok());
    assert!(
        mended.contains("units: 25 below +1, 50 from +1"),
        "{mended}"
    );
    for meant in ["1:2,2:4", "2:12", "0:0,1:25"] {
        simulate(meant).ok();
    }
}

/// The figures that books print for these systems, to two places.
#[test]
fn systems_are_rated_as_the_books_rate_them() {
    let report = run(&format!("count {SIX_DECKS} --json"), "").json();
    for (system, playing, insurance) in [
        ("hi-lo", 0.51, 0.76),
        ("ko", 0.55, 0.78),
        ("hi-opt-1", 0.61, 0.85),
        ("hi-opt-2", 0.67, 0.91),
        ("zen", 0.63, 0.85),
        ("omega-2", 0.67, 0.85),
        ("halves", 0.56, 0.72),
    ] {
        let our_playing = figure(&report["playing_efficiency"], system);
        let our_insurance = figure(&report["insurance_correlation"], system);
        assert!(
            (our_playing - playing).abs() < 0.02,
            "{system}: {our_playing}"
        );
        assert!((our_insurance - insurance).abs() < 0.005, "{system}");
    }
}

#[test]
fn a_system_that_does_not_fit_is_warned_of_and_its_worthless_indices_are_not_shown() {
    let text = unwrapped(&run("count --rule pontoon", "").ok());
    assert_in_order(&text, &["balanced tags", "Hi-Lo doesn't fit", "left out"]);
    assert!(
        text.contains("hard 15") && !text.contains("9,9 +"),
        "{text}"
    );
    let report = run("count --rule pontoon --json", "").json();
    assert!(report["indices"]["pair 9 v any"].is_object());
    assert_eq!(
        report["insurance_correlation"].get("hi-lo"),
        Some(&serde_json::Value::Null)
    );

    let simulate = "simulate --rule pontoon --rounds 1000 --spread 1:2";
    assert!(run(simulate, "").err.contains("Hi-Lo doesn't fit"));
    run(&format!("{simulate} --system best"), "").ok();
    let play = run("play --rule pontoon --count --json --seed 1", "");
    assert!(play.err.contains("doesn't fit") && !play.out.contains("notice"));
}

#[test]
fn a_game_that_no_ramp_wins_keeps_the_flat_bet_that_its_seed_always_gave() {
    let command = "simulate --rule pontoon --spread 1-12 --rounds 1000 --seed 1 --json";
    assert!(run(command, "").out.contains("\"-8:1\""));
}

#[test]
fn the_ten_point_column_is_headed_10_for_people_and_keeps_its_key_for_programs() {
    let no_tens = "--set decks=6 --set removed_ranks=10 --set max_hands=2";
    for command in ["count", "chart", "chart --format html"] {
        let text = run(&format!("{command} {no_tens}"), "").ok();
        assert!(text.contains("10,10") && !text.contains('J'), "{text}");
    }
    let csv = run(&format!("count {no_tens} --format csv"), "").ok();
    assert!(csv.starts_with("section,hand,2,3,4,5,6,7,8,9,J,A\n"));
    let report = run(&format!("count {no_tens} --json"), "").json();
    assert!(report["indices"]["hard 11 v J"].is_object());
}
