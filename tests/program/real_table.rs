//! Bots, spots and back-counting in `simulate`. That the quick way plays them as the real round
//! does is tested beside the simulator.

use serde_json::Value;

use crate::sandbox::{figure, run};

fn simulate(flags: &str) -> Value {
    let table = "--rule '6D S17 DAS 75%' --strategy chart";
    run(
        &format!("simulate {table} --rounds 1M --seed 1 --json {flags}"),
        "",
    )
    .json()
}

#[test]
fn bots_use_up_cards_and_leave_the_figures_the_player_s_own() {
    let alone = simulate("--system hi-lo");
    let crowded = simulate("--system hi-lo --bots 5");
    // Each shoe's first round is at a count of 0, and it is one of far fewer.
    let share_at_0 = |report: &Value| figure(&report["by_count"]["0"], "share");
    assert!(share_at_0(&crowded) > share_at_0(&alone) + 0.01);
    assert_eq!(figure(&crowded, "average_bet"), 1.0);
    assert!((figure(&crowded, "standard_deviation") - 1.154).abs() < 0.01);
}

#[test]
fn two_spots_are_summed_and_share_a_dealer() {
    let report = simulate("--spots 2");
    assert_eq!(figure(&report, "average_bet"), 2.0);
    // Two hands against two dealers would have 1.63.
    assert!((figure(&report, "standard_deviation") - 1.91).abs() < 0.02);
    let per_unit = figure(&report, "units_per_100_rounds") / 200.0;
    assert!((figure(&report, "player_ev") - per_unit).abs() < 1e-12);
}

#[test]
fn entering_and_leaving_at_one_count_is_sitting_out_below_it() {
    let back_counting = simulate("--enter 2");
    let sitting_out = simulate("--spread 1:0,2:1");
    for name in [
        "player_ev",
        "standard_deviation",
        "share_played",
        "by_count",
    ] {
        assert_eq!(back_counting.get(name), Some(&sitting_out[name]), "{name}");
    }
}

#[test]
fn a_lower_count_to_leave_at_keeps_the_player_in_for_some_rounds_between() {
    let report = simulate("--enter 2 --leave 0");
    let bet_at = |count: &str| figure(&report["by_count"][count], "bet");
    assert_eq!([bet_at("-1"), bet_at("2")], [0.0, 1.0]);
    assert!(0.0 < bet_at("0") && bet_at("0") < bet_at("1") && bet_at("1") < 1.0);
    assert!((figure(&report, "share_played") - figure(&report, "average_bet")).abs() < 1e-12);
}

#[test]
fn a_table_that_cannot_be_is_refused() {
    for (flags, cause) in [
        ("--bots 6 --spots 2", "7 at most"),
        ("--rule race --bots 1", "1 at most"),
        ("--spots 0", "1 to 7"),
        ("--enter 1 --leave 2", "above --enter"),
        (
            "--system ko --running --rule vegas --leave -4",
            "starts at -20",
        ),
        ("--enter 1.5", "whole count"),
        ("--enter 1 --set decks=infinite", "finite deck"),
    ] {
        run(&format!("simulate {flags}"), "").assert_refused(2, cause);
    }
}
