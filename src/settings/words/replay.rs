//! Why some cards and moves don't make a round. These show in a failed test, so they are in English only.

use itertools::Itertools;

use crate::rule::Actions;
use crate::settings::typed::quoted;

pub(crate) fn too_few_moves(hand: &str, choices: Actions) -> String {
    let choices = choices.iter().join(", ");
    format!("too few moves: {hand} has yet to choose from {choices}")
}

pub(crate) fn no_such_move(word: &str, hand: &str, choices: Actions) -> String {
    let word = quoted(word);
    let choices = choices.iter().join(", ");
    format!("{word} is no move for {hand}, which chooses from {choices}")
}

pub(crate) fn too_many_moves(first_unused: &str) -> String {
    let word = quoted(first_unused);
    format!("too many moves: the round ends before {word}")
}

pub(crate) fn too_few_cards_for_player(given: usize) -> String {
    format!("too few cards: the player needs another after the {given} given")
}

pub(crate) fn too_few_cards_for_dealer(given: usize) -> String {
    format!("too few cards: the dealer needs another after the {given} given")
}
