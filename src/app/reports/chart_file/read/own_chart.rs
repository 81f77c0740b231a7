//! A copy of our chart with a file's plays in its cells.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::mark::SurrenderAnswer;
use super::plays::{Address, Play, Plays};
use super::{GameFacts, words};
use crate::app::reports::chart_file::Label;
use crate::language::Text;
use crate::maths::counting::{CountMethod, IndexedCell, Subject};
use crate::maths::strategy::{Cell, Chart, Exception, Ranking, Row, Sheet, first_choices};
use crate::rule::Action;

/// A chart of the user's own.
pub(crate) struct OwnChart {
    /// Where the file has an index, this has our own cell.
    pub chart: Chart,
    pub indexed_cells: FxHashMap<Subject, IndexedCell>,
    /// The count that the file says that those are for.
    pub method: Option<CountMethod>,
    /// The obvious rows that the file leaves out, which are played as our chart says.
    pub rows_from_ours: Vec<Row>,
}

impl OwnChart {
    /// Our chart, before any play of the file's is in it.
    pub(super) fn copy_of(ours: &Chart) -> Self {
        Self {
            chart: ours.clone(),
            indexed_cells: FxHashMap::default(),
            method: None,
            rows_from_ours: Vec::new(),
        }
    }

    /// Fails if the file lacks a row or a cell that it should have.
    pub(super) fn new(plays: &Plays, game: &GameFacts<'_>) -> Result<Self, Text> {
        let mut rows_from_ours = Vec::new();
        let mut missing = Vec::new();
        for label in rows_left_out(plays, game) {
            if label.sheet == Sheet::MAIN && game.is_obvious(label.row) {
                rows_from_ours.push(label.row);
            } else {
                missing.push(label);
            }
        }
        if !missing.is_empty() {
            return Err(words::missing_rows(&missing));
        }

        let maker = CellMaker {
            plays,
            game,
            rows_from_ours: &rows_from_ours,
        };

        let mut own = Self::copy_of(game.ours);
        for sheet in game.ours.sheets() {
            for our_cell in game.ours.cells_on(sheet) {
                maker.fill_in(&mut own, sheet, our_cell)?;
            }
        }
        if let Some(insurance) = &plays.insurance {
            own.indexed_cells
                .insert(Subject::Insurance, insurance.what.clone());
        }
        own.method = plays.method.as_ref().map(|said| said.what);
        own.rows_from_ours = rows_from_ours;
        Ok(own)
    }
}

fn rows_left_out(plays: &Plays, game: &GameFacts<'_>) -> Vec<Label> {
    let mut labels = Vec::new();
    for sheet in game.ours.sheets() {
        labels.extend(game.rows_on(sheet).map(|row| Label::plain(sheet, row)));
    }
    labels.retain(|&label| plays.line_of(label, game).is_none());
    labels
}

/// One cell may draw on three rows of the file. For 8,8 against 10, the row `split 8` may say no.
/// The pair is then played as `hard 16`, which says hit, and `surrender 16` says yes. So the cell
/// is "surrender, else hit".
struct CellMaker<'a> {
    plays: &'a Plays,
    game: &'a GameFacts<'a>,
    rows_from_ours: &'a [Row],
}

impl CellMaker<'_> {
    /// Puts the file's cell into `own`, in place of `ours`.
    fn fill_in(&self, own: &mut OwnChart, sheet: Sheet, ours: &Cell) -> Result<(), Text> {
        let address = Address {
            label: Label::plain(sheet, ours.row()),
            column: ours.column(),
        };
        let mut cell = ours.clone();
        let moves = self.moves_at(address)?;
        if moves.changes.is_empty() {
            cell.ranking = ranking_of(moves.lowest, &ours.ranking);
        } else {
            own.indexed_cells.insert(Subject::of(ours), moves);
        }

        let exceptions = self.exceptions_to(address, ours)?;
        // Our exceptions go with our row, unless the file has some of its own for that.
        let keeps_our_exceptions = self.is_from_ours(address) && exceptions.is_empty();
        if !keeps_our_exceptions {
            cell.exceptions = exceptions;
        }
        own.chart.replace(sheet, cell);
        Ok(())
    }

    /// From the widest to the narrowest, as a cell keeps them.
    fn exceptions_to(&self, mut address: Address, ours: &Cell) -> Result<Vec<Exception>, Text> {
        let mut exceptions = Vec::new();
        for when in self.plays.exceptions_to(address).sorted().dedup() {
            address.label.when = Some(when);
            let moves = self.moves_at(address)?;
            if !moves.changes.is_empty() {
                return Err(words::no_index_here(address));
            }
            let ranking = ranking_of(moves.lowest, ours.ranking_when(Some(when)));
            exceptions.push(Exception { when, ranking });
        }
        Ok(exceptions)
    }

    /// The moves at `address`, with what any row for surrender says about it.
    fn moves_at(&self, address: Address) -> Result<IndexedCell, Text> {
        let mut moves = self.moves_in_own_row(address)?;
        let Some(surrender) = self.plays.surrender(address) else {
            return Ok(moves);
        };
        if let Some(play) = self.plays.play(address)
            && !agree(surrender.what, &play.what)
        {
            return Err(words::contradiction(address, surrender.line, play.line));
        }

        answer_surrender(&mut moves.lowest, surrender.what);
        for change in &mut moves.changes {
            answer_surrender(&mut change.moves, surrender.what);
        }
        Ok(moves)
    }

    fn moves_in_own_row(&self, address: Address) -> Result<IndexedCell, Text> {
        match self.plays.play(address).map(|said| &said.what) {
            Some(Play::Moves(moves)) => Ok(moves.clone()),
            Some(Play::AsItsTotal) => self.moves_for_total(address),
            // An exception with no play of its own comes from a row such as `surrender 10,6`.
            None if address.label.when.is_some() => self.moves_at(address.plain()),
            None if self.is_from_ours(address) => self.our_moves(address),
            None => Err(self.missing(address)),
        }
    }

    /// The moves for a pair that isn't split.
    fn moves_for_total(&self, mut address: Address) -> Result<IndexedCell, Text> {
        let Row::Pair(rank) = address.label.row else {
            return Err(self.missing(address));
        };
        address.label = Label::plain(address.label.sheet, self.game.total_of([rank, rank]));
        self.moves_at(address)
    }

    fn our_moves(&self, address: Address) -> Result<IndexedCell, Text> {
        match self.game.ours.cell(address.label.row, address.column) {
            Some(cell) => Ok(IndexedCell::plain(first_choices(&cell.ranking))),
            None => Err(self.missing(address)),
        }
    }

    fn missing(&self, address: Address) -> Text {
        match self.plays.line_of(address.label, self.game) {
            Some(line) => words::missing_cell(address, line),
            None => words::missing_rows(&[address.label]),
        }
    }

    fn is_from_ours(&self, address: Address) -> bool {
        address.label.sheet == Sheet::MAIN && self.rows_from_ours.contains(&address.label.row)
    }
}

/// A play that is `ours` keeps our further choices, which a file has no room for.
fn ranking_of(moves: Vec<Action>, ours: &Ranking) -> Ranking {
    if moves == first_choices(ours) {
        ours.clone()
    } else {
        moves.into_iter().unique().collect()
    }
}

/// Makes `moves` say what a row for surrender says.
fn answer_surrender(moves: &mut Vec<Action>, answer: SurrenderAnswer) {
    moves.retain(|&action| action != Action::Surrender);
    match answer {
        SurrenderAnswer::No => {}
        SurrenderAnswer::Yes => moves.insert(0, Action::Surrender),
        SurrenderAnswer::YesOrElse(otherwise) => *moves = vec![Action::Surrender, otherwise],
    }
}

/// Whether a row for surrender and the hand's own row can both be followed, at every count.
fn agree(answer: SurrenderAnswer, play: &Play) -> bool {
    let Play::Moves(cell) = play else {
        return true;
    };
    let higher = cell.changes.iter().map(|change| &change.moves);
    let at_each_count = [&cell.lowest].into_iter().chain(higher).collect_vec();
    let mut surrenders = at_each_count
        .iter()
        .map(|moves| moves[0] == Action::Surrender);
    // An index that says when to surrender leaves a row for surrender nothing to say.
    let Ok(always_surrenders) = surrenders.all_equal_value() else {
        return false;
    };
    match answer {
        SurrenderAnswer::Yes => true,
        SurrenderAnswer::No => !always_surrenders,
        SurrenderAnswer::YesOrElse(otherwise) => {
            at_each_count.iter().all(|moves| moves.contains(&otherwise))
        }
    }
}
