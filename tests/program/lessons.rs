//! A lesson teaches before it uses.

use crate::sandbox::{Sandbox, after_the_last, assert_in_order, run};

const GAMES: [&str; 11] = [
    "classic",
    "showdown",
    "simple",
    "race",
    "vegas",
    "atlantic-city",
    "european",
    "double-exposure",
    "spanish-21",
    "free-bet",
    "pontoon",
];

/// Each word of the table, with the start of the sentence that explains it.
const WORDS: [(&str, &str); 13] = [
    ("bust", "Your cards are your hand"),
    ("push", "Your cards are your hand"),
    ("soft", "A hand is soft"),
    ("hard", "A hand is soft"),
    ("blackjack", "21 in your first two cards"),
    ("pontoon", "21 in your first two cards"),
    ("peek", "21 in your first two cards"),
    ("doubl", "When one more card"),
    ("split", "Two cards of equal points"),
    ("pair", "Two cards of equal points"),
    ("insur", "Insurance is"),
    ("surrender", "With a very bad hand"),
    ("chart", "That is the whole game"),
];

/// The lesson of a pupil who does as each hint says.
fn lesson(game: &str) -> String {
    Sandbox::new().converse(&format!("learn --rule {game}"), |printed| {
        if printed.ends_with("[Y/n] >\n") {
            return Some("y".to_owned());
        }
        let hint = printed.lines().rev().nth(1).unwrap();
        Some(hint.split('.').next().unwrap().to_owned())
    })
}

#[test]
fn no_word_comes_before_the_step_that_explains_it() {
    for game in GAMES.into_iter().chain(["'vegas ES'", "'vegas ES10'"]) {
        let lesson = lesson(game);
        let steps: Vec<&str> = lesson.split("--- Lesson ").collect();
        for (word, explanation) in WORDS {
            let before = steps.iter().take_while(|step| !step.contains(explanation));
            for step in before {
                // The last words name the program itself.
                let step = step.replace("`blackjack train`", "").to_lowercase();
                assert!(!step.contains(word), "{game}: {word} in {step}");
            }
        }
    }
}

#[test]
fn the_hints_lead_through_the_round_that_shows_each_topic() {
    let shown_by = [
        ("The aim", " wins"),
        ("The dealer", "the dealer busts"),
        ("Doubling", "Player doubles"),
        ("Splitting", "Player splits"),
        ("Surrender", "Player surrenders"),
    ];
    // It has every topic, so a title that is reworded can't go unchecked.
    let vegas = lesson("vegas");
    for (topic, _) in shown_by {
        assert!(vegas.contains(&format!("{topic} ---")), "{topic}");
    }
    for game in GAMES.into_iter().filter(|&game| game != "showdown") {
        let lesson = lesson(game) + "--- Lesson";
        assert!(!lesson.contains("was better"), "{lesson}");
        for (topic, sign) in shown_by {
            let title = format!("{topic} ---");
            if lesson.contains(&title) {
                let step = after_the_last(&lesson, &title, "--- Lesson");
                assert!(step.contains(sign), "{game}: {step}");
            }
        }
    }
}

#[test]
fn surrender_is_taught_on_a_clear_case() {
    let lesson = lesson("vegas") + "--- Lesson";
    let step = after_the_last(&lesson, "Surrender ---", "--- Lesson");
    assert!(!step.contains("all but equal"), "{step}");
    assert!(!step.contains("insurance"), "{step}");
}

#[test]
fn the_rule_that_matters_most_comes_in_the_first_step() {
    assert_in_order(
        &lesson("pontoon"),
        &["At this table: no standing under 15", "Lesson 2"],
    );
    let race = [
        "reaches 21 first wins at once",
        "first ace counts 11",
        "Lesson 2",
    ];
    assert_in_order(&lesson("race"), &race);
}

#[test]
fn the_race_keeps_only_those_of_its_own_facts_that_are_still_true() {
    let heading = |flags: &str| run(&format!("odds --rule race {flags}"), "").ok();
    assert_in_order(&heading(""), &["reaches 21", "first ace counts 11"]);
    let shorter = heading("--set target=17");
    assert!(!shorter.contains("reaches 21") && shorter.contains("first ace counts 11"));
    assert!(!heading("--set points.A=1").contains("first ace counts 11"));
}
