//! What a file has said about each cell, in moves that are complete for this game.

use rustc_hash::FxHashMap;

use super::index_mark::IndexMark;
use super::mark::{Mark, SurrenderAnswer};
use super::table_row::FileCell;
use super::{GameFacts, words};
use crate::app::reports::chart_file::Label;
use crate::language::Text;
use crate::maths::counting::{CountMethod, IndexedCell, MovesFrom};
use crate::maths::strategy::{Column, Row, When, first_choices};
use crate::rule::Action;

/// One cell of a chart, or one exception to it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Address {
    pub label: Label,
    pub column: Column,
}

#[derive(PartialEq)]
pub(super) enum Play {
    /// A move, and any to make where it isn't allowed. In a counter's chart they may change with the count.
    Moves(IndexedCell),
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
    surrenders: FxHashMap<Address, Said<SurrenderAnswer>>,
    pub insurance: Option<Said<IndexedCell>>,
    /// The count that the file says that its indices are for.
    pub method: Option<Said<CountMethod>>,
}

impl Plays {
    /// Notes what `cell` says about the row for `label`. It may be said twice, but not in two ways.
    pub fn add(
        &mut self,
        label: Label,
        cell: &FileCell<'_>,
        game: &GameFacts<'_>,
    ) -> Result<(), Text> {
        let address = Address::of(label, cell);
        let Some(mark) = cell.mark.clone() else {
            return Err(words::unknown_mark(label, cell));
        };

        let Label { sheet, row, when } = label;
        let Some(our_cell) = game.ours.cell_on(sheet, row, address.column) else {
            // Against this column, the hand never comes to a choice.
            return Ok(());
        };
        let ours = our_cell.ranking_when(when);
        let can_split = matches!(row, Row::Pair(_)) || ours.contains(&Action::Split);
        if mark.is_about_splitting() && !can_split {
            return Err(words::only_for_pairs(label, cell));
        }
        let play = match mark {
            Mark::Index(_) if !label.can_have_index() => return Err(words::no_index_here(address)),
            Mark::Index(index) => indexed_play(index, ours, game)
                .ok_or_else(|| words::index_without_move(label, cell))?,
            plain => plain_play(plain, ours, game),
        };
        note(&mut self.plays, address, play, cell.line)
    }

    /// Like [`Self::add`], for a cell in a row that says whether to surrender.
    pub fn add_about_surrender(
        &mut self,
        label: Label,
        cell: &FileCell<'_>,
        game: &GameFacts<'_>,
    ) -> Result<(), Text> {
        if cell.is(|mark| matches!(mark, Mark::Index(_))) {
            return Err(words::index_among_surrenders(cell));
        }
        match cell.mark.as_ref().and_then(Mark::about_surrender) {
            Some(answer) => note(
                &mut self.surrenders,
                Address::of(label, cell),
                answer,
                cell.line,
            ),
            None => self.add(label, cell, game),
        }
    }

    pub fn play(&self, address: Address) -> Option<&Said<Play>> {
        self.plays.get(&address)
    }

    pub fn surrender(&self, address: Address) -> Option<&Said<SurrenderAnswer>> {
        self.surrenders.get(&address)
    }

    /// A line on which the file has a play for a row, in any column.
    pub fn line_of(&self, label: Label, game: &GameFacts<'_>) -> Option<usize> {
        let mut columns = game.columns().iter();
        let play = columns.find_map(|&column| self.play(Address { label, column }))?;
        Some(play.line)
    }

    /// The exceptions that the file makes to the cell at `address`, in no order.
    pub fn exceptions_to(&self, address: Address) -> impl Iterator<Item = When> {
        let all = self.plays.keys().chain(self.surrenders.keys());
        all.filter(move |other| other.plain() == address)
            .filter_map(|other| other.label.when)
    }
}

impl Address {
    fn of(label: Label, cell: &FileCell<'_>) -> Self {
        Self {
            label,
            column: cell.column,
        }
    }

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

/// What `mark` comes to in this game, where our chart ranks the moves as `ours` does.
fn plain_play(mark: Mark, ours: &[Action], game: &GameFacts<'_>) -> Play {
    match moves_for(mark, ours, game) {
        Some(moves) => Play::Moves(IndexedCell::plain(moves)),
        None => Play::AsItsTotal,
    }
}

/// The same for an index. `None` if one side of it only says not to split.
fn indexed_play(index: IndexMark, ours: &[Action], game: &GameFacts<'_>) -> Option<Play> {
    let IndexMark { lowest, changes } = index;
    let mut cell = IndexedCell::plain(moves_for(*lowest, ours, game)?);
    for change in changes {
        cell.changes.push(MovesFrom {
            count: change.count,
            moves: moves_for(change.mark, ours, game)?,
        });
    }
    Some(Play::Moves(cell))
}

/// `None` for a mark that names no one move, as a "no" to splitting doesn't.
fn moves_for(mark: Mark, ours: &[Action], game: &GameFacts<'_>) -> Option<Vec<Action>> {
    let moves = match mark {
        Mark::Moves(moves) => moves,
        Mark::Yes => vec![Action::Split],
        Mark::YesWithDas | Mark::SplitWithDas(_) if game.has_das => vec![Action::Split],
        Mark::SplitWithDas(otherwise) => vec![otherwise],
        Mark::YesWithDas | Mark::No | Mark::Index(_) => return None,
    };
    Some(with_fallback(moves, ours))
}

/// A double or a surrender isn't always allowed. If `moves` end in one, ours say what to do then.
fn with_fallback(mut moves: Vec<Action>, ours: &[Action]) -> Vec<Action> {
    if !matches!(moves.last(), Some(Action::Double | Action::Surrender)) {
        return moves;
    }
    // Where it is our own move, we keep our own second choice, which may be a split.
    if moves == [ours[0]] {
        return first_choices(ours);
    }
    let is_hit_or_stand = |action: &&Action| matches!(action, Action::Hit | Action::Stand);
    moves.push(*ours.iter().find(is_hit_or_stand).unwrap_or(&Action::Hit));
    moves
}
