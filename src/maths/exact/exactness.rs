//! Whether a calculation can be called exact. `docs/odds.md` lists these cases under "Limits".

use super::shoe::Shoe;
use crate::maths::Caveat;
use crate::maths::rule_table::{RuleTable, State};
use crate::rule::{Action, Deal};

/// Why the values of `table` on `shoe` are only estimates, if they are.
pub(super) fn caveat_for(table: &RuleTable, shoe: &Shoe) -> Option<Caveat> {
    let splits = states_that_split(table);
    let reads = &table.kinds().reads;
    let reads_hole_card = reads.reads_other_hands() && table.opening().peeks;
    if table.has_guesses() || (reads.reads_suits() && loses_track_of_suits(table, &splits)) {
        Some(Caveat::ReadsCards)
    } else if reads_hole_card || (table.hands_interact() && !splits.is_empty()) {
        Some(Caveat::HandsInteract)
    } else if resplits_unlike_cards(table, &splits) {
        Some(Caveat::ResplitsUnlikeCards)
    } else if could_run_out(table, shoe) {
        Some(Caveat::DeckRunsOut)
    } else {
        None
    }
}

fn states_that_split(table: &RuleTable) -> Vec<State> {
    let splits = table
        .turns()
        .filter(|(_, moves)| moves.actions.contains(Action::Split));
    splits.map(|(state, _)| state).collect()
}

/// The suits of a dealer's replies aren't kept, and of two cards that split, only a dealt pair's are.
fn loses_track_of_suits(table: &RuleTable, splits: &[State]) -> bool {
    let is_dealt_two = table.opening().count(Deal::Player) == 2;
    let keeps_suits = |&state: &State| is_dealt_two && table.hand(state).is_pair();
    table.has_replies() || !splits.iter().all(keeps_suits)
}

/// The sum for a split has terms only for a pair whose hands draw more cards of its points.
fn resplits_unlike_cards(table: &RuleTable, splits: &[State]) -> bool {
    let splits_unlike_cards = splits.iter().any(|&state| !table.hand(state).is_pair());
    let resplits = splits.iter().any(|&state| table.hand(state).is_split());
    splits_unlike_cards && resplits
}

/// Whether the deck has so few points that the hands of one round might use them all.
pub(super) fn could_run_out(table: &RuleTable, shoe: &Shoe) -> bool {
    if shoe.is_infinite() {
        return false;
    }
    let kinds = table.kinds();
    let points_of = |kind| f64::from(kinds.points(kind).low());
    let in_deck: f64 = kinds
        .iter()
        .map(|kind| points_of(kind) * shoe.count(kind))
        .sum();

    // A hand draws until it is one card past the target, unless it is dealt more than that, or
    // never holds cards enough.
    let biggest_card = kinds.iter().map(points_of).fold(0.0, f64::max);
    let drawn = f64::from(table.target()) + biggest_card;
    let dealt = biggest_card * table.opening().count(Deal::Player).max(2) as f64;
    let most_cards = table.players().longest().max(table.dealers().longest());
    let in_a_hand = drawn.max(dealt).min(biggest_card * most_cards as f64);

    let can_split = !states_that_split(table).is_empty();
    let player_hands = if can_split { table.max_hands() } else { 1 };
    in_deck < (player_hands + 1) as f64 * in_a_hand
}
