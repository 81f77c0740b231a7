//! What a file has said about each cell, in moves that are complete for this game.

use rustc_hash::FxHashMap;

use super::mark::Mark;
use super::{Game, words};
use crate::app::chart_file::Label;
use crate::language::Text;
use crate::maths::strategy::{Column, Row, When, first_choices};
use crate::rule::Action;

/// One cell of a chart, or one exception to it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Address {
    pub label: Label,
    pub column: Column,
}

/// A cell as it stands in the file.
pub(super) struct Written<'a> {
    pub line: usize,
    pub text: &'a str,
    /// Whether its row only answers whether to surrender.
    pub is_about_surrender: bool,
}

#[derive(PartialEq)]
pub(super) enum Play {
    /// A move, and any to make where it isn't allowed.
    Moves(Vec<Action>),
    /// A pair that isn't split, and so is played as the row for its total says.
    AsItsTotal,
}

/// Something that the file says, and where.
pub(super) struct Said<T> {
    pub what: T,
    pub line: usize,
}

#[derive(Default)]
pub(super) struct Plays {
    plays: FxHashMap<Address, Said<Play>>,
    /// The answers in rows for surrender.
    surrenders: FxHashMap<Address, Said<bool>>,
}

impl Plays {
    /// Notes what `cell` says about `address`. It may be said twice, but not in two ways.
    pub fn add(
        &mut self,
        address: Address,
        cell: &Written<'_>,
        game: &Game<'_>,
    ) -> Result<(), Text> {
        let Some(mark) = Mark::read(cell.text) else {
            return Err(words::unknown_mark(cell, address));
        };
        if cell.is_about_surrender && (mark == Mark::Yes || mark.is_just(Action::Surrender)) {
            return note(&mut self.surrenders, address, true, cell.line);
        }
        if cell.is_about_surrender && mark == Mark::No {
            return note(&mut self.surrenders, address, false, cell.line);
        }

        let Label { sheet, row, when } = address.label;
        let Some(our_cell) = game.ours.cell_on(sheet, row, address.column) else {
            // Against this column, the hand never comes to a choice.
            return Ok(());
        };
        let ours = our_cell.ranking_when(when);
        let can_split = matches!(row, Row::Pair(_)) || ours.contains(&Action::Split);
        let Some(play) = play_for(mark, ours, can_split, game) else {
            return Err(words::only_for_pairs(cell, address));
        };
        note(&mut self.plays, address, play, cell.line)
    }

    pub fn play(&self, address: Address) -> Option<&Said<Play>> {
        self.plays.get(&address)
    }

    pub fn surrender(&self, address: Address) -> Option<&Said<bool>> {
        self.surrenders.get(&address)
    }

    /// Whether the file has a play in any column of a row.
    pub fn has_row(&self, label: Label, game: &Game<'_>) -> bool {
        let mut columns = game.columns().iter();
        columns.any(|&column| self.plays.contains_key(&Address { label, column }))
    }

    /// The exceptions that the file makes to the cell at `address`, in no order.
    pub fn exceptions_to(&self, address: Address) -> impl Iterator<Item = When> {
        let all = self.plays.keys().chain(self.surrenders.keys());
        all.filter(move |other| other.plain() == address)
            .filter_map(|other| other.label.when)
    }
}

impl Address {
    /// The cell itself, if this is an exception to it.
    pub fn plain(mut self) -> Self {
        self.label.when = None;
        self
    }
}

fn note<T: PartialEq>(
    notes: &mut FxHashMap<Address, Said<T>>,
    address: Address,
    what: T,
    line: usize,
) -> Result<(), Text> {
    match notes.get(&address) {
        Some(earlier) if earlier.what != what => {
            Err(words::contradiction(address, line, earlier.line))
        }
        Some(_) => Ok(()),
        None => {
            notes.insert(address, Said { what, line });
            Ok(())
        }
    }
}

/// What `mark` comes to in this game, where our chart ranks the moves as `ours` does. `None` if it
/// is about splitting a hand that can't be split.
fn play_for(mark: Mark, ours: &[Action], can_split: bool, game: &Game<'_>) -> Option<Play> {
    if mark.is_about_splitting() && !can_split {
        return None;
    }
    let moves = match mark {
        Mark::Moves(moves) => moves,
        Mark::Yes => vec![Action::Split],
        Mark::YesWithDas | Mark::SplitWithDas(_) if game.has_das => vec![Action::Split],
        Mark::SplitWithDas(otherwise) => vec![otherwise],
        Mark::YesWithDas | Mark::No => return Some(Play::AsItsTotal),
    };
    Some(Play::Moves(with_fallback(moves, ours)))
}

/// A double or a surrender isn't always allowed. If `moves` end in one, ours say what to do then.
fn with_fallback(mut moves: Vec<Action>, ours: &[Action]) -> Vec<Action> {
    if !matches!(moves.last(), Some(Action::Double | Action::Surrender)) {
        return moves;
    }
    if moves == ours[..1] {
        return first_choices(ours);
    }
    let is_hit_or_stand = |action: &&Action| matches!(action, Action::Hit | Action::Stand);
    moves.push(*ours.iter().find(is_hit_or_stand).unwrap_or(&Action::Hit));
    moves
}
