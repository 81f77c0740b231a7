//! Allowing the player more never lowers a game's return, or the value of any move on a hand.

use blackjack::*;

use crate::random::{Dice, quick_or_full, scale};
use crate::support::house;

/// A split's hands are played as on a full deck, so one more move can cost them this much.
const SPLIT_SLACK: f64 = 0.001;
/// Fewer than one deal in five is a pair.
const RETURN_SLACK: f64 = SPLIT_SLACK / 5.0;
const ROUNDING: f64 = 1e-12;

/// Each setting with its values, from the one that allows least.
const LIBERTIES: &[(&str, &[&str])] = &[
    ("max_hands", &["1", "2", "3", "4"]),
    ("double_on", &["'never'", "'10-11'", "'9-11'", "'any'"]),
    ("double_on_cards", &["2", "3", "'any'"]),
    ("double_after_split", &["false", "true"]),
    ("resplit_aces", &["false", "true"]),
    ("hit_split_aces", &["false", "true"]),
    ("max_doubles", &["1", "2", "3"]),
    ("double_rescue", &["false", "true"]),
    ("surrender", &["'none'", "'late'", "'early'"]),
];

/// A seeded casino game that says nothing of `key`.
fn settings_without(key: &str, dice: &mut Dice) -> String {
    let settings = std::iter::repeat_with(|| dice.settings())
        .find(|file| file.contains("classic"))
        .unwrap();
    let is_kept =
        |line: &&str| !line.starts_with(&format!("{key} ")) && !line.starts_with("removed_ranks");
    let kept: Vec<&str> = settings.lines().filter(is_kept).collect();
    format!(
        "{}\n{}\n",
        kept.join("\n"),
        quick_or_full("removed_ranks = [2, 3]", "")
    )
}

/// Some hands, half of them pairs, each with what the dealer shows.
fn hands(rule: &dyn Rule, dice: &mut Dice) -> Vec<Vec<Card>> {
    let up_cards = rule
        .opening()
        .iter()
        .filter(|&&step| step == Step::UpCard)
        .count();
    let ranks: Vec<Rank> = rule.deck().cards().map(Card::rank).collect();
    let mut all = Vec::new();
    for is_pair in [true, false].repeat(3) {
        let first = dice.pick(&ranks);
        let second = if is_pair { first } else { dice.pick(&ranks) };
        let mut cards = vec![
            Card::new(first, Suit::Spade),
            Card::new(second, Suit::Heart),
        ];
        for suit in [Suit::Diamond, Suit::Club].into_iter().take(up_cards) {
            cards.push(Card::new(dice.pick(&ranks), suit));
        }
        all.push(cards);
    }
    all
}

/// Gives the number of moves that it has compared.
fn assert_no_move_is_worse(
    strict: &dyn Rule,
    liberal: &dyn Rule,
    cards: &[Card],
    label: &str,
) -> usize {
    let [before, after] = [strict, liberal].map(|rule| advise(rule, &cards[..2], &cards[2..], &[]));
    // Some two cards are bust, where aces count 11.
    let (Ok(before), Ok(after)) = (before, after) else {
        return 0;
    };
    for &(action, value) in before.moves() {
        let (_, new_value) = after
            .moves()
            .iter()
            .find(|(other, _)| *other == action)
            .expect(label);
        let slack = if action == Action::Split {
            SPLIT_SLACK
        } else {
            ROUNDING
        };
        assert!(
            *new_value > value - slack,
            "{action} on {cards:?}: {value} to {new_value}\n{label}"
        );
    }
    before.moves().len()
}

#[test]
fn a_liberty_never_lowers_a_return_or_a_move() {
    let mut moves_compared = 0;
    for seed in 0..2 * LIBERTIES.len() as u64 * scale() {
        let mut dice = Dice::new(seed);
        let (key, values) = LIBERTIES[seed as usize % LIBERTIES.len()];
        let settings = settings_without(key, &mut dice);
        let step = dice.below(values.len() - 1);
        let [strict, liberal] =
            [step, step + 1].map(|step| house(&format!("{settings}{key} = {}", values[step])));
        let label = format!("{settings}{key} = {} or {}", values[step], values[step + 1]);

        let [before, after] = [&strict, &liberal].map(|rule| odds(rule).unwrap().player_ev());
        let changes_split_hands = key != "max_hands" && liberal.limits().hands() > 1;
        let slack = if changes_split_hands {
            RETURN_SLACK
        } else {
            ROUNDING
        };
        assert!(after > before - slack, "{before} to {after}\n{label}");
        for cards in hands(&strict, &mut dice) {
            moves_compared += assert_no_move_is_worse(&strict, &liberal, &cards, &label);
        }
    }
    assert!(moves_compared > 100, "{moves_compared}");
}

#[test]
fn another_hand_never_lowers_a_split() {
    let rules = [2, 3, 4].map(|hands| house(&format!("max_hands = {hands}")));
    for pair in ["4S 4H", "5S 5H", "6S 6H", "9S 9H", "KS KH"] {
        for up in ["3D", "6D", "7D", "9D", "AD"] {
            let cards = parse_cards(&format!("{pair} {up}"), Classic.deck()).unwrap();
            let values = rules
                .each_ref()
                .map(|rule| crate::splits::value_of_split(rule, &cards));
            assert!(values.is_sorted(), "{pair} against {up}: {values:?}");
        }
    }
}
