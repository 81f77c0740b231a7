//! Rule files as text. `tests/program/rule_files.rs` has them as bytes.

use blackjack::*;

use crate::random::{Dice, scale};
use crate::support::{house, play};

#[test]
fn a_file_is_read_as_people_write_it() {
    let rule = house(
        "\u{feff}Base = 'VEGAS'\r\nNAME = '우리 집'\r\nDecks =\u{a0}\"2\"\r\nblackjack-pays = 1.2\r\nPenetration = '50%'\r\n[Points]\r\nk = ['5', 10]\r\n",
    );
    assert_eq!(
        (rule.name(), rule.deck().decks(), rule.deck().penetration()),
        ("우리 집", Some(2), 0.5)
    );
    assert_eq!(rule.convert_score(Rank::King), Points::either(5, 10));
    assert_eq!(play(&rule, "A 6 Q 5", "").net, 12.0);
}

#[test]
fn a_mistake_names_the_line_the_key_and_what_is_allowed() {
    for (file, line, words) in [
        (
            "\ndecks = 33",
            2,
            "decks: \"33\" is not allowed; it takes 1 to 32, or \"infinite\"",
        ),
        ("dekcs = 2", 1, "unknown key \"dekcs\". Did you mean decks?"),
        ("base = 'vegs'", 1, "Did you mean vegas?"),
        ("points.Z = 2", 1, "RANK is A, 2 to 10, J, Q or K"),
        ("points.5 = 0", 1, "points.5: \"0\" is not allowed"),
        ("decks = 2\nDecks = 3", 2, "set twice"),
        ("decks = [2]", 1, "is not allowed"),
        ("[rules]\ndecks = 2", 2, "unknown key \"rules.decks\""),
        (
            "decks = 2\nblackjack_pays = 6:5",
            2,
            "blackjack_pays takes a ratio",
        ),
        ("name = \"a\\u001b[2J\"", 1, "without control codes"),
        ("description = \"a\\u009b\"", 1, "without control codes"),
        (
            "base = 'race'\ncharlie = 5",
            2,
            "charlie: race doesn't have this setting",
        ),
        (
            "max_bet = 5\nmin_bet = 10",
            2,
            "min_bet (10) can't be above max_bet (5)",
        ),
        (
            "min_bet = 2000\nmax_bet = 5000",
            1,
            "starts with 1,000 chips",
        ),
        (
            "removed_ranks = ['K']\npoints.K = 5",
            2,
            "removed_ranks leaves K out",
        ),
        ("decks = 'infinite'\npenetration = 0.5", 2, "never shuffled"),
        (
            "base = 'double-exposure'\ninsurance = true",
            2,
            "nothing to insure",
        ),
        (
            "removed_ranks = [2, 3, 4, 5, 6, 7, 8, 9, 10, 'J', 'Q', 'K']",
            1,
            "too few cards",
        ),
    ] {
        let error = HouseRule::from_toml(file).unwrap_err();
        assert!(
            error.line() == Some(line) && error.to_string().contains(words),
            "{file}\n{error}"
        );
    }
}

#[test]
fn a_mangled_file_loads_and_plays_or_is_refused_in_plain_words() {
    let mut loaded = 0;
    for seed in 0..3_000 * scale() {
        let mut dice = Dice::new(seed);
        let settings = dice.settings();
        match HouseRule::from_toml(&dice.mangled(&settings)) {
            Ok(rule) => {
                let bets = Vec::from_iter(rule.limits().bets().map(|bets| *bets.start()));
                let mut game = Game::new(
                    &rule,
                    vec![Player::new("").with_chips(Chips::whole(10_000_000))],
                    seed,
                )
                .unwrap();
                let mut round = game.deal(&bets, Vec::new()).unwrap();
                while let Some(turn) = round.turn() {
                    round.play(turn.actions.iter().next().unwrap()).unwrap();
                }
                assert!(
                    round
                        .observer()
                        .iter()
                        .any(|event| matches!(event, Event::Settled { .. } | Event::Void))
                );
                loaded += 1;
            }
            Err(error) => {
                assert!(
                    error.line().is_some() && !error.to_string().contains(char::is_control),
                    "{error}"
                )
            }
        }
    }
    assert!(loaded > 10);
}

#[test]
fn junk_is_cards_that_read_back_the_same_or_an_error() {
    let mut dice = Dice::new(0);
    for _ in 0..20_000 * scale() {
        match parse_cards(&dice.junk(), DeckPlan::SINGLE) {
            Ok(cards) => assert_eq!(
                parse_cards(&itertools::join(&cards, " "), DeckPlan::SINGLE),
                Ok(cards)
            ),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error}"),
        }
    }
}
