//! `odds --strategy`: the exact return of a chart, or of copying the dealer.

use std::fs;

use blackjack::*;
use serde_json::{Value, json};

use crate::every_order::{SMALL_DECK, return_over_every_order};
use crate::random::{Dice, scale};
use crate::sandbox::{Sandbox, assert_in_order, run};

/// A sandbox with `settings` as the rule file `game.toml`.
fn with_rule(settings: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("game.toml"), settings).unwrap();
    sandbox
}

/// Saves the rule's own chart as `mine.csv`, with `rows` after it.
fn save_chart_with(sandbox: &Sandbox, rows: &str) {
    let chart = sandbox.run("chart --rule game.toml --format csv", "").out;
    fs::write(sandbox.path("mine.csv"), format!("{chart}{rows}\n")).unwrap();
}

fn odds_under(sandbox: &Sandbox, strategy: &str) -> Value {
    let run = sandbox.run(
        &format!("odds --rule game.toml --json --strategy {strategy}"),
        "",
    );
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"))
}

#[track_caller]
fn assert_near(figure: &Value, expected: f64, label: &str) {
    let figure = figure.as_f64().unwrap();
    assert!(
        (figure - expected).abs() < 1e-11,
        "{figure}, not {expected}\n{label}"
    );
}

#[test]
fn the_chart_and_the_dealer_s_play_return_what_every_order_of_the_cards_does() {
    let seeded = (0..8 * scale()).map(|seed| {
        // 7:3 would round, and split aces that hit make too many orders, as does a fourth hand.
        let settings = Dice::new(seed).settings().replace("7:3", "7:5");
        let left_out = [
            "decks",
            "removed_ranks",
            "hit_split_aces",
            "target",
            "max_hands",
        ];
        let kept = settings
            .lines()
            .filter(|line| !left_out.iter().any(|key| line.starts_with(key)));
        let hands = if settings.contains("classic") {
            "max_hands = 3\n"
        } else {
            ""
        };
        kept.fold(hands.to_owned(), |file, line| file + line + "\n")
    });
    let chosen = [
        "base = 'race'",
        "base = 'free-bet'\nmax_hands = 3",
        "surrender = 'early'\nmax_hands = 3",
    ];
    for settings in seeded.chain(chosen.map(str::to_owned)) {
        let settings = format!("{SMALL_DECK}{settings}");
        let rule = HouseRule::from_toml(&settings).unwrap();
        let sandbox = with_rule(&settings);
        let charted = return_over_every_order(&rule, &Chart::new(&rule).unwrap(), None);
        let copied = return_over_every_order(&rule, &CopyDealer::new(&rule), None);

        let [chart, dealer] = ["chart", "dealer"].map(|name| odds_under(&sandbox, name));
        assert_eq!([&chart["method"], &dealer["method"]], ["exact"; 2]);
        assert_near(&chart["player_ev"], charted, &settings);
        assert_near(&dealer["player_ev"], copied, &settings);
        assert_near(&dealer["cost_against_chart"], charted - copied, &settings);
    }
}

/// The rule's chart, but a suited pair of sevens that could split doubles.
struct DoublesSuitedSevens(Chart);

impl Strategy for DoublesSuitedSevens {
    fn choose(&self, turn: &Turn, count: &Count) -> Action {
        let is_suited_sevens = turn.hand.count(Rank::Seven) == 2 && turn.hand.suit().is_some();
        if is_suited_sevens && turn.actions.contains(Action::Split) {
            Action::Double
        } else {
            self.0.choose(turn, count)
        }
    }
}

#[test]
fn a_file_is_priced_exactly_even_where_a_suit_decides_a_resplit() {
    let settings = "decks = 2\nmax_hands = 3\nhole_card = 'none'\ninsurance = false\ndealer_stands_on = 18\nremoved_ranks = ['A', 2, 3, 4, 5, 6, 8, 9, 10, 'J', 'Q']";
    let rule = HouseRule::from_toml(settings).unwrap();
    let chart = Chart::new(&rule).unwrap();
    assert_eq!(
        chart
            .cell(Row::Pair(Rank::Seven), Column::Up(Rank::Seven))
            .unwrap()
            .best(),
        Action::Split
    );
    let sandbox = with_rule(settings);
    save_chart_with(&sandbox, "pairs with 7&7 suited,7,double/hit,double/hit");

    let ours = return_over_every_order(&rule, &chart, None);
    let theirs = return_over_every_order(&rule, &DoublesSuitedSevens(chart), Some(Rank::Seven));

    let report = odds_under(&sandbox, "mine.csv");
    assert_eq!(report["method"], "exact");
    assert_near(&report["player_ev"], theirs, "");
    assert_near(&report["cost_against_chart"], ours - theirs, "");
}

#[test]
fn a_suited_exception_has_its_cost_in_odds_and_in_simulate() {
    let sandbox = with_rule("base = 'vegas'");
    save_chart_with(
        &sandbox,
        &format!("hard with 5&6 suited,11{}", ",stand".repeat(10)),
    );
    let odds = odds_under(&sandbox, "mine.csv");
    let simulated = sandbox
        .run(
            "simulate --rule game.toml --json --rounds 100 --strategy mine.csv",
            "",
        )
        .json();

    let cost = odds["cost_against_chart"].as_f64().unwrap();
    assert!((cost - 0.00228).abs() < 0.00001, "{cost}");
    assert_eq!(
        odds["differences"][0]["cell"],
        "hard 11 with 5&6 suited v 10"
    );
    for key in [
        "cost_against_chart",
        "cost_is_estimate",
        "differences",
        "rows_from_our_chart",
    ] {
        assert_eq!(odds[key], simulated[key], "{key}");
    }
}

#[test]
fn the_chart_is_that_of_a_full_deck_whatever_has_been_seen() {
    let odds = |strategy| {
        run(
            &format!("odds --seen '5 5 5 5 4 4' --json --strategy {strategy}"),
            "",
        )
        .json()
    };
    let [best, chart] = ["best", "Chart"].map(odds);
    let loss = best["player_ev"].as_f64().unwrap() - chart["player_ev"].as_f64().unwrap();
    assert!(loss > 0.005, "{loss}");
    assert_eq!(chart["differences"], json!([]));
}

#[test]
fn the_report_says_how_the_player_plays() {
    let report = run("odds --rule vegas --strategy dealer", "").ok();
    let parts = [
        "-5.894%",
        "(exact)",
        "this play loses 58.94",
        "draws as the dealer does",
        "costs 5.433%",
    ];
    assert_in_order(&report, &parts);
}

#[test]
fn a_strategy_that_cannot_be_used_is_refused() {
    run("odds --strategy chrat", "").assert_refused(2, "best, chart, dealer or a CSV file");
    run("odds --strategy chart --against vegas", "").assert_refused(2, "best play only");
}

#[test]
fn a_game_with_no_choices_takes_its_own_empty_chart_and_no_other() {
    let sandbox = with_rule("base = 'showdown'");
    save_chart_with(&sandbox, "");
    let odds = odds_under(&sandbox, "mine.csv");
    assert_near(&odds["cost_against_chart"], 0.0, "its own chart");

    for other in ["", "hello", "section,hand\nhard,16,stand"] {
        fs::write(sandbox.path("mine.csv"), other).unwrap();
        sandbox
            .run("odds --rule game.toml --strategy mine.csv", "")
            .assert_refused(2, "never has a choice");
    }
}

#[test]
fn best_play_can_be_named_beside_another_rule() {
    let named = run("odds --rule simple --strategy best --against pontoon", "");
    let unnamed = run("odds --rule simple --against pontoon", "");
    assert_eq!(named.ok(), unnamed.ok());
}

#[test]
fn a_suited_row_is_named_where_it_costs_the_exact_figure() {
    let sandbox = with_rule("base = 'race'\nremoved_ranks = [2, 3, 4, 7, 8]");
    let row = format!("hard with 5&6 suited,11{}", ",stand".repeat(5));
    save_chart_with(&sandbox, &row);
    let line = "simulate --rule game.toml --strategy mine.csv --rounds 10";
    assert!(
        sandbox
            .run(line, "")
            .ok()
            .contains("Suits can't be followed")
    );
}

#[test]
fn a_chart_that_beats_ours_is_said_to_gain() {
    let sandbox = with_rule("decks = 1");
    // Such a hand holds many of the small cards that a hit would need.
    save_chart_with(&sandbox, "hard with 4+ cards,16,,,,,,,,,stand,");
    let text = sandbox
        .run("odds --rule game.toml --strategy mine.csv", "")
        .ok();
    assert!(text.replace('\n', " ").contains("it gains 0.0"), "{text}");
}

#[test]
fn an_exception_for_many_cards_is_compared_with_the_move_that_such_a_hand_can_make() {
    let sandbox = with_rule("base = 'vegas'");
    // Our chart surrenders the 16 and doubles the others, but only on two cards.
    let rows = [
        "hard with 4+ cards,16,,,,,,,,,stand,",
        "hard with 3+ cards,11,,,,,hit,,,,,",
        // No soft 13 has so many.
        "soft with 4+ cards,13,,,,,stand,,,,,",
    ];
    save_chart_with(&sandbox, &rows.join("\n"));
    let differences = &odds_under(&sandbox, "mine.csv")["differences"];
    assert_eq!(differences.as_array().unwrap().len(), 1, "{differences}");
    assert_eq!(differences[0]["theirs"], "stand");
    assert_eq!(differences[0]["ours"], "hit");
}

#[test]
fn a_cell_that_differs_in_two_exceptions_is_not_put_down_to_one() {
    let sandbox = with_rule("base = 'vegas'");
    let report_with = |rows| {
        save_chart_with(&sandbox, rows);
        sandbox
            .run("odds --rule game.toml --strategy mine.csv", "")
            .ok()
    };
    let one = "hard with 4+ cards,15,hit,,,,,,,,,";
    let two = format!("{one}\nhard with 7&8,15,hit,,,,,,,,,");
    assert!(report_with(one).contains("(with 4 or more cards)"));
    assert!(report_with(&two).contains("(with 4 or more cards, among others)"));
}
