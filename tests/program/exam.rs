//! The exam for counters, and the counting drills that lead to it.

use crate::sandbox::{Sandbox, after_the_last, assert_in_order, figure, hi_lo, run};

/// A quick game to find indices for, with a shoe of about 25 rounds.
const EXAM: &str = "train --drill shoe --set decks=6 --set max_hands=1 --ascii --spread 1:2,2:4";

/// The Hi-Lo count of every card in the final hands so far.
fn running_count(printed: &str) -> i32 {
    let mut count = 0;
    for table in printed.split("Final hands\n").skip(1) {
        for line in table.lines().take_while(|line| line.starts_with("  ")) {
            let is_a_card = |word: &&str| word.len() <= 3 && word.ends_with(['S', 'H', 'D', 'C']);
            count += line
                .split_whitespace()
                .filter(is_a_card)
                .map(hi_lo)
                .sum::<i32>();
        }
    }
    count
}

/// Bets this much, stands on everything, and gives a count that is `out_by` so many.
fn sit(sandbox: &Sandbox, flags: &str, bet: u32, out_by: i32) -> String {
    sandbox.converse(&format!("{EXAM} {flags}"), |printed| {
        let prompt = printed.lines().last().unwrap();
        match prompt {
            _ if prompt.contains("Your bet") => Some(bet.to_string()),
            _ if prompt.contains("Your move") => Some("stand".to_owned()),
            _ if prompt.contains("decline") => Some("decline".to_owned()),
            "Running count? >" => Some((running_count(printed) + out_by).to_string()),
            "Play again? [Y/n] >" => Some("y".to_owned()),
            _ => None,
        }
    })
}

/// What a row of the report card says of one kind of error.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Errors {
    times: usize,
    /// In units per 100 rounds.
    cost: f64,
}

const NO_ERRORS: Errors = Errors {
    times: 0,
    cost: 0.0,
};

fn row(printed: &str, kind: &str) -> Errors {
    let mut figures = after_the_last(printed, &format!("\n{kind}"), "\n").split_whitespace();
    Errors {
        times: figures.next().unwrap().parse().unwrap(),
        cost: figures.next().unwrap().parse().unwrap(),
    }
}

#[test]
fn an_exam_is_one_shoe_with_others_at_the_table_and_its_score_is_kept() {
    let sandbox = Sandbox::new();
    let printed = sit(&sandbox, "", 1, 0);
    assert_eq!(printed.matches("The dealer shuffles.").count(), 1);
    assert_in_order(
        &printed,
        &[
            "1 at 0 or less, 2 from +1, 4 from +2",
            "Discards |....",
            "Bot 2",
            "Discards |#",
            "Report card",
        ],
    );
    assert!(
        !printed.contains("running count +") && !printed.contains("was better"),
        "{printed}"
    );

    let stats = sandbox.run("stats --json", "").json();
    assert_eq!(stats["rounds"], 0);
    assert_eq!(stats["chips"], 1000);
    let rules = stats["rules"].as_object().unwrap();
    let score = &rules.values().next().unwrap()["exams"][0];
    assert_eq!(score["rounds"], printed.matches("Final hands").count());
    assert_eq!(
        score["counts"]["right"],
        printed.matches("Running count? >").count()
    );
    assert!((figure(score, "cost") - row(&printed, "In all").cost).abs() <= 0.005);
    assert!(
        sandbox
            .run("stats", "")
            .ok()
            .contains("units lost per 100 rounds")
    );
}

#[test]
fn each_kind_of_error_is_told_apart_and_priced() {
    let flat = sit(&Sandbox::new(), "--seed 3", 1, 0);
    assert!(
        row(&flat, "Bet too low").times > 0 && row(&flat, "Chart play").cost > 1.0,
        "{flat}"
    );
    assert_eq!(
        [row(&flat, "Bet too high"), row(&flat, "Due to a miscount")],
        [NO_ERRORS; 2]
    );

    // The same cards and moves for four times the stake.
    let bold = sit(&Sandbox::new(), "--seed 3", 4, 0);
    assert!((row(&bold, "Chart play").cost - 4.0 * row(&flat, "Chart play").cost).abs() < 0.03);
    assert!(row(&bold, "Bet too high").times > 0, "{bold}");

    // To someone whose count is far too high, the top bet is always right.
    let lost = sit(&Sandbox::new(), "--seed 3", 4, 40);
    assert_eq!(row(&lost, "Bet too high"), NO_ERRORS);
    assert!(row(&lost, "Due to a miscount").times >= row(&bold, "Bet too high").times);

    assert!(bold.contains("you bet 4, and should have bet 1. [Bet too high]"));
    assert!(!bold.contains("and you said"), "{bold}");
    assert_eq!(
        lost.matches("and you said").count(),
        lost.matches("Running count? >").count()
    );
}

#[test]
fn an_exam_that_is_left_gives_no_hint_and_keeps_no_score() {
    let sandbox = Sandbox::new();
    let left = sandbox.run(EXAM, "1\n?\nq\n".repeat(3));
    assert!(
        left.out.contains("isn't kept") && !left.out.contains("times in 100"),
        "{left:?}"
    );
    assert!(!sandbox.run("stats", "").ok().contains("units lost"));
}

#[test]
fn a_ramp_that_cannot_be_bet_is_refused_and_so_is_a_game_without_a_shoe() {
    run("train --drill shoe --spread 1:2 --set penetration=0", "")
        .assert_refused(2, "penetration above 0");
    run("train --drill shoe --spread 0:0,1:4", "").assert_refused(2, "no bet can be 0");
    run("train --drill shoe --spread 1-50 --set min_bet=25", "")
        .assert_refused(2, "over the table's limit");
}

#[test]
fn a_deck_that_is_too_small_to_count_is_refused_for_that() {
    let game = "--set removed_ranks=2,3,4,5,7,8,9,J,Q --set max_hands=1 --seed 1";
    for drill in ["running-count", "card-pairs", "countdown", "tray", "shoe"] {
        run(&format!("train --drill {drill} {game}"), "")
            .assert_refused(2, "at least 17 cards, and this game has 16");
    }
    let two_decks = run(&format!("train --drill tray {game} --set decks=2"), "");
    assert_in_order(&two_decks.out, &["True count?"]);
}

#[test]
fn a_drill_that_the_game_cannot_have_is_refused_before_it_starts() {
    run("train --drill indices --rule race", "").assert_refused(2, "a game with chips");
    run("train --drill countdown --set decks=infinite", "")
        .assert_refused(2, "needs a deck that isn't infinite");
}

#[test]
fn without_a_spread_the_ramp_rises_from_1_to_8() {
    let printed = run(
        "train --drill shoe --set decks=2 --set max_hands=1 --seed 1",
        "",
    )
    .ok();
    assert_in_order(&printed, &["Bet by the true count: 1 at ", "8 from +"]);
}

#[test]
fn a_ramp_does_not_raise_for_the_lowest_counts_at_the_very_end_of_a_deck() {
    let printed = run("train --drill shoe --set penetration=0.95 --seed 1", "").ok();
    assert_in_order(&printed, &["Bet by the true count: 1 at +", "8 from +"]);
}

#[test]
fn the_usual_ramp_reaches_a_table_s_limit_that_is_under_8_units() {
    let table = "--set decks=2 --set max_hands=1 --set min_bet=100 --set max_bet=500";
    let printed = run(&format!("train --drill shoe {table} --seed 1"), "").ok();
    assert_in_order(&printed, &["100 at ", "500 from +"]);
}

#[test]
fn a_running_count_is_never_more_than_the_cards_that_are_gone_could_make() {
    let printed = run(
        "train --drill true-count --rule vegas --seed 2",
        ("?\n".repeat(10) + "y\n").repeat(40),
    )
    .ok();
    let questions: Vec<&str> = printed
        .lines()
        .filter_map(|line| line.strip_prefix("Running count "))
        .collect();
    assert!(questions.len() >= 400, "{printed}");
    for question in questions {
        let (running, decks) = question
            .trim_end_matches('.')
            .split_once(". Decks left: ")
            .unwrap();
        let gone = 312.0 - 52.0 * decks.parse::<f64>().unwrap();
        assert!(running.parse::<f64>().unwrap().abs() <= gone, "{question}");
    }
}

#[test]
fn the_true_count_can_be_read_from_the_tray() {
    let printed = Sandbox::new().converse(
        "train --drill tray --rule vegas --ascii --seed 1",
        |printed| {
            if printed.ends_with("[Y/n] >\n") {
                return None;
            }
            let tray = after_the_last(printed, "Discards ", "\n");
            let share_left =
                tray.matches('.').count() as f64 / tray.matches(['.', '#']).count() as f64;
            let running: f64 = after_the_last(printed, "\nRunning count ", ".")
                .parse()
                .unwrap();
            let decks_left = (12.0 * share_left).round() / 2.0;
            Some((running / decks_left).floor().to_string())
        },
    );
    assert!(
        printed.contains("10 of 10 right") && !printed.contains("Decks left"),
        "{printed}"
    );
}

#[test]
fn cards_come_in_pairs_and_a_countdown_is_timed() {
    let sandbox = Sandbox::new();
    let counts_the_cards = |printed: &str| {
        let rows = printed.lines().filter(|line| line.starts_with("  "));
        let count: i32 = rows.flat_map(str::split_whitespace).map(hi_lo).sum();
        match printed.lines().last().unwrap() {
            _ if printed.contains("Right.") => None,
            "Running count? >" => Some(count.to_string()),
            _ => Some("y".to_owned()),
        }
    };
    let pairs = sandbox.converse(
        "train --drill card-pairs --ascii --seed 1",
        counts_the_cards,
    );
    let mut rows = pairs.lines().filter(|line| line.starts_with("  "));
    assert!(
        pairs.contains("Right.") && rows.all(|row| row.split_whitespace().count() == 2),
        "{pairs}"
    );

    let countdown = sandbox.converse("train --drill countdown --ascii", counts_the_cards);
    assert_in_order(&countdown, &["which is your best yet", "Right."]);
    assert!(
        sandbox
            .run("stats", "")
            .ok()
            .contains("a deck counted down in")
    );
}

#[test]
fn an_exam_says_what_to_take_off_a_count_that_is_not_balanced() {
    let opening = |flags: &str| run(&format!("{EXAM} --seed 1 {flags}"), "").ok();
    assert!(opening("--system ko").contains("moves by +4.0 for each deck"));
    assert!(
        !opening("--system ko --running").contains("moves by") && !opening("").contains("moves by")
    );
}
