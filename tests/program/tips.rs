//! The chart as tips: the report, the printed sheet, and the drill.

use std::fs;

use serde_json::Value;

use crate::sandbox::{Sandbox, after_the_last, assert_in_order, figure, run, unwrapped};

fn tips_of(rule: &str) -> Value {
    run(&format!("chart --format tips --json --rule {rule}"), "").json()
}

fn has(list: &Value, name: &str) -> bool {
    list.as_array().unwrap().iter().any(|item| item == name)
}

/// The names of the rows that a hand fits: its own, and for a pair that of its total.
fn rows_for(section: &str, hand: &str) -> Vec<String> {
    match (section, hand) {
        ("pairs", "A") => vec!["pair A".to_owned(), "soft 12".to_owned()],
        ("pairs", _) => {
            let total = 2 * hand.parse().unwrap_or(10);
            vec![format!("pair {hand}"), format!("hard {total}")]
        }
        _ => vec![format!("{section} {hand}")],
    }
}

/// Takes the first tip that fits and isn't `barred`, and otherwise hits.
fn move_by<'a>(tips: &'a Value, rows: &[String], dealer: &str, barred: &[&str]) -> &'a str {
    for tip in tips["tips"].as_array().unwrap() {
        let action = tip["move"].as_str().unwrap();
        let fits = has(&tip["against"], dealer) && rows.iter().any(|row| has(&tip["rows"], row));
        if fits && !barred.contains(&action) {
            return action;
        }
    }
    "hit"
}

#[test]
fn a_program_that_follows_the_json_makes_the_charts_move_in_every_cell() {
    for rule in [
        "vegas",
        "simple",
        "race",
        "pontoon",
        "double-exposure",
        "spanish-21",
    ] {
        let tips = tips_of(rule);
        let chart = run(&format!("chart --json --rule {rule}"), "").json();
        for section in ["hard", "soft", "pairs"] {
            for (hand, cells) in chart[section].as_object().unwrap() {
                let rows = rows_for(section, hand);
                for (dealer, best) in cells.as_object().unwrap() {
                    let place = format!("{rule}: {rows:?} against {dealer}");
                    assert_eq!(move_by(&tips, &rows, dealer, &[]), best, "{place}");
                    if let Some(otherwise) = chart["otherwise"][section][hand][dealer].as_str() {
                        let second = move_by(&tips, &rows, dealer, &["double", "surrender"]);
                        assert_eq!(second, otherwise, "{place}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_tip_is_worth_what_a_chart_without_it_loses() {
    let tips = tips_of("vegas");
    let list = tips["tips"].as_array().unwrap();
    assert!(list.len() <= 23);
    let texts: Vec<&Value> = list.iter().map(|tip| &tip["text"]).collect();
    for sentence in ["Split aces and 8s.", "Stand on 13 to 16 against 2 to 6."] {
        assert!(texts.contains(&&Value::from(sentence)), "{texts:?}");
    }
    let tip = list
        .iter()
        .find(|tip| tip["text"] == "Double 10 against 2 to 9.")
        .unwrap();

    let sandbox = Sandbox::new();
    let mut forgetful = String::new();
    for line in run("chart --rule vegas --format csv", "").ok().lines() {
        if line.starts_with("hard,10,") || line.starts_with("pairs,5,") {
            forgetful += &line.replace("double/hit", "hit");
        } else {
            forgetful += line;
        }
        forgetful.push('\n');
    }
    fs::write(sandbox.path("forgetful.csv"), forgetful).unwrap();
    let return_by = |strategy: &str| {
        let odds = sandbox.run(
            &format!("odds --rule vegas --json --strategy {strategy}"),
            "",
        );
        figure(&odds.json(), "player_ev")
    };
    assert!((figure(&tips, "player_ev") - return_by("chart")).abs() < 1e-12);
    assert!(
        (figure(tip, "worth") - (return_by("chart") - return_by("forgetful.csv"))).abs() < 1e-12
    );
}

#[test]
fn doubled_hands_and_exceptions_come_after_the_rest() {
    let text = unwrapped(&run("chart --format tips --rule pontoon", "").ok());
    assert_in_order(
        &text,
        &[
            "Split aces and 8s.",
            "Stand on 15 or more.",
            "Exceptions",
            "With 3 or more cards, double 9.",
            "After a double, stand on 15 or more.",
            "best first",
        ],
    );
    let first_to_apply = &tips_of("pontoon")["special_tips"][0];
    assert_eq!(first_to_apply["doubles"], 1);
    assert_eq!(first_to_apply["with"], "4+ cards");
}

#[test]
fn a_game_without_choices_has_no_tips() {
    assert!(
        run("chart --format tips --rule showdown", "")
            .ok()
            .contains("there are no tips")
    );
    assert_eq!(tips_of("showdown")["tips"], Value::Array(Vec::new()));
    assert!(
        run("train --drill tips --rule showdown", "")
            .ok()
            .contains("no decisions to practise")
    );
}

#[test]
fn the_printed_chart_carries_the_tips() {
    let page = run("chart --rule vegas --format html", "").ok();
    assert_in_order(&page, &["</main>", "<li>Double 10 against 2 to 9.</li>"]);
}

const TIPS_DRILL: &str = "train --drill tips --rule simple --ascii";

/// The move of a pupil who knows only the first tip, on the hand that was `printed` last.
/// That tip is for hard hands, so an ace counts 1, and a soft 17 or more is hit.
fn stand_on_17(printed: &str) -> String {
    let hand = after_the_last(printed, "  You  ", "\n");
    let cards = hand.split('(').next().unwrap();
    let mut total = 0;
    for card in cards.split_whitespace() {
        total += match card.trim_end_matches(['S', 'H', 'D', 'C']) {
            "A" => 1,
            "J" | "Q" | "K" => 10,
            number => number.parse().unwrap(),
        };
    }
    if total >= 17 { "stand" } else { "hit" }.to_owned()
}

/// Drills that pupil up to the end of the set in which they learn a tip, or for five sets.
fn drill_until_a_tip_is_learned(sandbox: &Sandbox, command: &str) -> String {
    sandbox.converse(command, |printed| {
        if !printed.ends_with("Another set? [Y/n] >\n") {
            return Some(stand_on_17(printed));
        }
        if printed.contains("Learned: ") || printed.matches("Set over").count() == 5 {
            return None;
        }
        Some("yes".to_owned())
    })
}

#[test]
fn the_drill_tells_the_best_tip_first_and_says_when_it_is_learned() {
    let seeded = format!("{TIPS_DRILL} --seed 1");
    assert_in_order(
        &drill_until_a_tip_is_learned(&Sandbox::new(), &seeded),
        &[
            "Tip 1 of 5",
            "Stand on 17 or more.",
            "Right.",
            "Tip 2 of 5",
            "The tip: \"Stand on 13 to 16 against 2 to 6.\"",
            "Learned: Stand on 17 or more.",
            "Tips learned: 1 of 5",
            "more of each bet than the chart",
            "[x] Stand on 17 or more.",
        ],
    );
}

/// A drill that is saved can't be seeded, and in some orders a tip takes more than one set to learn.
#[test]
fn a_tip_that_was_learned_is_not_told_the_next_time() {
    let sandbox = Sandbox::new();
    let first_time = drill_until_a_tip_is_learned(&sandbox, TIPS_DRILL);
    assert_in_order(&first_time, &["Tip 1 of 5", "[x] Stand on 17 or more."]);

    let next_time = sandbox.converse(TIPS_DRILL, |printed| {
        if printed.contains("Set over") {
            return None;
        }
        Some(stand_on_17(printed))
    });
    assert_in_order(&next_time, &["[x] Stand on 17 or more."]);
    assert!(!next_time.contains("Tip 1 of 5"), "{next_time}");
}

#[test]
fn the_total_can_be_hidden_and_a_flag_for_another_drill_is_refused() {
    let drill = run(
        "train --drill tips --only soft --hide-total --seed 1",
        "s\n".repeat(5),
    )
    .ok();
    assert!(
        drill.contains("Stand on soft") && !drill.contains("(soft"),
        "{drill}"
    );
    for flags in [
        "--drill tips --system ko",
        "--drill shoe --only hard",
        "--drill tray --hide-total",
        "--spread 1-8",
    ] {
        let refused = flags
            .split(' ')
            .rfind(|word| word.starts_with("--"))
            .unwrap();
        run(&format!("train {flags}"), "").assert_refused(2, refused);
    }
}

#[test]
fn a_range_names_only_the_cards_that_it_is_for_and_a_second_choice_says_so() {
    // The chart has the tens, which the 5 now is, between its 4 and its 6.
    let fives_are_tens = run("chart --format tips --set points.5=10", "").ok();
    assert!(
        fives_are_tens.contains("Split 9s against 2 to 4, 6 to 9 and ace."),
        "{fives_are_tens}"
    );
    let pontoon = unwrapped(&run("chart --format tips --rule pontoon", "").ok());
    assert!(pontoon.contains("With 3 or more cards, if you may not double, hit soft 19 and 20."));
}
