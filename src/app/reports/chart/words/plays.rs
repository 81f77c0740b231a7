//! What a cell, an exception or an index says to do.

use super::places::condition;
use crate::app::text::{Locale, signed_count};
use crate::language::say;
use crate::maths::counting::{Index, IndexedCell};
use crate::maths::strategy::{Cell, Exception};
use crate::rule::Action;

pub(crate) fn cell(locale: Locale, cell: &Cell) -> String {
    play(locale, cell.best(), cell.otherwise())
}

/// The first of the `moves`, and the second if there is one.
pub(crate) fn moves(locale: Locale, moves: &[Action]) -> String {
    play(locale, moves[0], moves.get(1).copied())
}

/// As in "with 4 or more cards, stand".
pub(crate) fn exception(locale: Locale, exception: &Exception) -> String {
    let condition = condition(locale, exception.when);
    let play = play(locale, exception.ranking[0], exception.otherwise());
    say!(locale, "{condition}, {play}", "{condition} {play}")
}

/// As in "stand from +2, hit below".
pub(crate) fn index_play(locale: Locale, index: &Index) -> String {
    let from = locale.say(&index.from);
    let below = locale.say(&index.below);
    let count = signed_count(index.count);
    say!(
        locale,
        "{from} from {count}, {below} below",
        "{count} 이상이면 {from}, 미만이면 {below}"
    )
}

/// As in "hit; from +2, stand".
pub(crate) fn indexed_cell(locale: Locale, cell: &IndexedCell) -> String {
    let mut parts = vec![moves(locale, &cell.lowest)];
    for change in &cell.changes {
        let count = signed_count(change.count);
        let moves = moves(locale, &change.moves);
        parts.push(say!(locale, "from {count}, {moves}", "{count}부터 {moves}"));
    }
    parts.join("; ")
}

/// As in "take it from +3".
pub(crate) fn when_to_insure(locale: Locale, insurance: &IndexedCell) -> String {
    match insurance.insures_from().map(signed_count) {
        Some(count) => say!(locale, "take it from {count}", "{count}부터 걸기"),
        None => indexed_cell(locale, insurance),
    }
}

/// As in "stand", or "double, else hit".
fn play(locale: Locale, best: Action, otherwise: Option<Action>) -> String {
    let best = locale.say(&best);
    let Some(second) = otherwise else {
        return best;
    };
    let second = locale.say(&second);
    say!(locale, "{best}, else {second}", "{best}, 안 되면 {second}")
}
