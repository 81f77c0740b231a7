//! Hints, priced mistakes, the count and the drills.

use serde_json::Value;

use crate::sandbox::{assert_in_order, run};

/// The last object for `event` in a game played through JSON.
fn last(event: &str, flags: &str, input: &str) -> Value {
    let out = run(&format!("--json --seed 1 {flags}"), input).ok();
    out.lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .rfind(|object| object["event"] == event)
        .unwrap()
}

#[track_caller]
fn assert_same_values(hint: &Value, advise: &str) {
    let advice = run(&format!("advise {advise} --json"), "").json();
    for (action, value) in advice["ev"].as_object().unwrap() {
        assert!(
            (hint["ev"][action].as_f64().unwrap() - value.as_f64().unwrap()).abs() < 1e-12,
            "{hint}\n{advice}"
        );
    }
}

#[test]
fn a_hint_assumes_a_full_deck_and_knows_nothing_of_the_hole_card() {
    for hole in ["5", "K"] {
        let hint = last(
            "hint",
            &format!("--bet 10 --player A --player B --cards '10 5 9 6 5 {hole}'"),
            "?\n",
        );
        assert_same_values(&hint, "'10 6' --vs 9");
    }
}

#[test]
fn with_the_count_a_hint_uses_every_card_seen() {
    let hint = last(
        "hint",
        "--count --bet 10 --cards '5 10 4 10 10 9 6 2'",
        "s\ny\n?\n",
    );
    assert_same_values(&hint, "'10 6' --vs 9 --seen '5 10 4 10'");
}

#[test]
fn with_the_count_insurance_is_advised_when_tens_are_rich() {
    let flags = "--bet 10 --player A --player B --player C --cards '2 3 4 A 5 6 7 9'";
    let counted = last("hint", &format!("{flags} --count"), "?\n");
    assert_eq!(
        [&last("hint", flags, "?\n")["best"], &counted["best"]],
        ["decline", "insure"]
    );
    assert!(
        (counted["ev"]["insure"].as_f64().unwrap() - (3.0 * 16.0 / 45.0 - 1.0) / 2.0).abs() < 1e-12
    );
}

#[test]
fn a_hint_leaves_out_what_the_player_cannot_afford() {
    let hint = last(
        "hint",
        "--set max_bet=600 --bet 600 --cards '5 6 6 10'",
        "?\n",
    );
    assert_eq!(
        (&hint["best"], &hint["ev"]["double"]),
        (&"hit".into(), &Value::Null)
    );
}

#[test]
fn a_mistake_is_priced_in_chips_and_the_summary_adds_up() {
    let values = &run("advise '10 2' --vs 10 --json", "").json()["ev"];
    let cost = 20.0 * (values["hit"].as_f64().unwrap() - values["stand"].as_f64().unwrap());
    let expected = 20.0 * run("odds --json", "").json()["player_ev"].as_f64().unwrap();
    let luck = -20.0 - (expected * 100.0).round() / 100.0 + (cost * 100.0).round() / 100.0;
    let out = run("--coach --bet 20 --cards '10 10 2 9'", "s\n").ok();
    let summary = format!(
        "Of -20 chips: best play expects {expected:+.2}, mistakes -{cost:.2}, luck {luck:+.2}."
    );
    assert_in_order(
        &out,
        &[
            &format!("Hitting was better: standing cost {cost:.2} chips."),
            "Player stands",
            &summary,
        ],
    );
    assert!(
        !run("--bet 20 --cards '10 10 2 9'", "s\n")
            .ok()
            .contains("was better")
    );
}

#[test]
fn the_coach_answers_every_turn_to_the_last_card_of_the_deck() {
    let flags = "--json --coach --count --seed 2 --bet 1 --set penetration=0.95 --set surrender=early --player A --player B --player C";
    let out = run(flags, "?\ndecline\np\n?\ns\nyes\n".repeat(90)).ok();
    assert!(out.contains("\"discards_only\":true") && out.matches("\"hint\"").count() > 100);
    assert!(
        !out.contains("\"notice\"") && !out.contains("null"),
        "{out}"
    );
}

#[test]
fn training_keeps_score() {
    let out = run("train --seed 1 --rule simple", "h\n".repeat(30)).ok();
    let right = out.matches("Right.").count();
    assert!(right > 5 && out.matches("was better").count() == 30 - right);
    assert!(
        out.lines()
            .last()
            .unwrap()
            .contains(&format!("({right} of 30)")),
        "{out}"
    );
}

#[test]
fn the_charts_move_is_never_called_wrong_though_its_cost_is_still_counted() {
    // With these three cards, standing is a little better than the chart's hit.
    let table = "--coach --bet 10 --cards '4 10 5 9 7 K'";
    let out = run(table, "h\nh\n").ok();
    assert_in_order(
        &out,
        &[
            "The chart says hit, and that is right.",
            "standing is ahead by",
            "Best moves: 2 of 2.",
        ],
    );
    assert!(
        !out.contains("was better") && !out.contains("mistakes 0.00"),
        "{out}"
    );

    let event = last("mistake", table, "h\nh\n");
    assert_eq!([&event["made"], &event["best"]], ["hit", "stand"]);
    assert!(event["by_chart"] == true && event["cost"].as_f64().unwrap() > 0.0);
    assert!(
        run(&format!("{table} --count"), "h\nh\n")
            .ok()
            .contains("Standing was better")
    );
}

#[test]
fn a_correction_quotes_the_tip_that_was_broken_or_the_one_that_was_stretched() {
    let after =
        |cards: &str, made: &str| run(&format!("--coach --bet 10 --cards '{cards}'"), made).ok();
    assert!(after("10 4 4 9", "h\n").contains("The tip: \"Stand on 13 to 16 against 2 to 6.\""));
    assert!(
        after("10 7 4 9", "s\n")
            .contains("so hit. The nearest: \"Stand on 13 to 16 against 2 to 6.\"")
    );
}

#[test]
fn a_hard_decision_is_praised_to_a_person_and_not_to_a_program() {
    let table = "--coach --bet 10 --rule vegas --cards '10 3 2 9 9'";
    assert!(run(table, "h\n").ok().contains("Well played"));
    assert!(
        !run(&format!("{table} --json"), "h\n")
            .ok()
            .contains("Well played")
    );
}

#[test]
fn wins_and_losses_are_not_given_as_the_reason_for_a_double_that_plays_for_a_bonus() {
    let out = run(
        "--rule pontoon --bet 10 --cards 'AS 9H 4D 9C 4S 5H 6D'",
        "h\n?\n",
    )
    .ok();
    assert!(
        out.contains("Double. For each 100 bet, doubling returns +108"),
        "{out}"
    );
}
