//! The letters and the colour that stand for a cell's play.

use crate::app::text::typed::answer::key_for;
use crate::app::text::{Line, Tone, capitalised};
use crate::maths::strategy::{Cell, When};
use crate::rule::Action;

/// The first move's key as a capital, and any other's in lower case.
pub(super) fn letters(moves: &[Action]) -> String {
    let keys: String = moves.iter().map(|&action| key_for(action)).collect();
    capitalised(&keys)
}

/// As in `Dh`, for "double, else hit".
pub(super) fn code(cell: &Cell) -> Line {
    let mut moves = vec![cell.best()];
    moves.extend(cell.otherwise());
    Line::new(letters(&moves), tone_of(cell))
}

/// The code, then the number of cards from which it changes, or a star for certain cards.
pub(super) fn marked_code(cell: &Cell) -> Line {
    let mark = match first_exception(cell) {
        None => String::new(),
        Some(When::Cards(cards)) => cards.to_string(),
        Some(When::Holding(..)) => "*".to_owned(),
    };
    code(cell).then(mark, tone_of(cell))
}

/// A code has room for only one mark, which is for this exception.
pub(super) fn first_exception(cell: &Cell) -> Option<When> {
    cell.exceptions.first().map(|exception| exception.when)
}

fn tone_of(cell: &Cell) -> Tone {
    match cell.best() {
        Action::Stand => Tone::Bad,
        Action::Double => Tone::Good,
        Action::Split => Tone::Cool,
        Action::Surrender => Tone::Advice,
        _ => Tone::Plain,
    }
}
