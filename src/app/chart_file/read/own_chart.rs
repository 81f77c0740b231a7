//! A copy of our chart with a file's plays in its cells.

use itertools::Itertools;

use super::mark::SurrenderAnswer;
use super::plays::{Address, Play, Plays};
use super::{GameFacts, words};
use crate::app::chart_file::Label;
use crate::language::Text;
use crate::maths::strategy::{Cell, Chart, Exception, Ranking, Row, Sheet, first_choices};
use crate::rule::Action;

/// A chart of the user's own.
pub(crate) struct OwnChart {
    pub chart: Chart,
    /// The obvious rows that the file leaves out, which are played as our chart says.
    pub rows_from_ours: Vec<Row>,
}

impl OwnChart {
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

        let mut chart = game.ours.clone();
        for sheet in game.ours.sheets() {
            for our_cell in game.ours.cells_on(sheet) {
                chart.replace(sheet, maker.cell_in_place_of(our_cell, sheet)?);
            }
        }
        Ok(Self {
            chart,
            rows_from_ours,
        })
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
    fn cell_in_place_of(&self, ours: &Cell, sheet: Sheet) -> Result<Cell, Text> {
        let address = Address {
            label: Label::plain(sheet, ours.row()),
            column: ours.column(),
        };
        let mut cell = ours.clone();
        cell.ranking = self.ranking_at(address, ours)?;

        let exceptions = self.exceptions_to(address, ours)?;
        // Our exceptions go with our row, unless the file has some of its own for that.
        let keeps_our_exceptions = self.is_from_ours(address) && exceptions.is_empty();
        if !keeps_our_exceptions {
            cell.exceptions = exceptions;
        }
        Ok(cell)
    }

    /// From the widest to the narrowest, as a cell keeps them.
    fn exceptions_to(&self, mut address: Address, ours: &Cell) -> Result<Vec<Exception>, Text> {
        let mut exceptions = Vec::new();
        for when in self.plays.exceptions_to(address).sorted().dedup() {
            address.label.when = Some(when);
            let ranking = self.ranking_at(address, ours)?;
            exceptions.push(Exception { when, ranking });
        }
        Ok(exceptions)
    }

    /// A play that is ours keeps our further choices, which a file has no room for.
    fn ranking_at(&self, address: Address, ours: &Cell) -> Result<Ranking, Text> {
        let moves = self.moves_at(address)?;
        let our_ranking = ours.ranking_when(address.label.when);
        if moves == first_choices(our_ranking) {
            Ok(our_ranking.clone())
        } else {
            Ok(moves.into_iter().unique().collect())
        }
    }

    /// The moves at `address`, with what any row for surrender says about it.
    fn moves_at(&self, address: Address) -> Result<Vec<Action>, Text> {
        let mut moves = self.moves_in_own_row(address)?;
        let Some(surrender) = self.plays.surrender(address) else {
            return Ok(moves);
        };
        if let Some(play) = self.plays.play(address)
            && !agree(surrender.what, &play.what)
        {
            return Err(words::contradiction(address, surrender.line, play.line));
        }

        moves.retain(|&action| action != Action::Surrender);
        match surrender.what {
            SurrenderAnswer::No => {}
            SurrenderAnswer::Yes => moves.insert(0, Action::Surrender),
            SurrenderAnswer::YesOrElse(otherwise) => moves = vec![Action::Surrender, otherwise],
        }
        Ok(moves)
    }

    fn moves_in_own_row(&self, address: Address) -> Result<Vec<Action>, Text> {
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
    fn moves_for_total(&self, mut address: Address) -> Result<Vec<Action>, Text> {
        let Row::Pair(rank) = address.label.row else {
            return Err(self.missing(address));
        };
        address.label = Label::plain(address.label.sheet, self.game.total_of([rank, rank]));
        self.moves_at(address)
    }

    fn our_moves(&self, address: Address) -> Result<Vec<Action>, Text> {
        match self.game.ours.cell(address.label.row, address.column) {
            Some(cell) => Ok(first_choices(&cell.ranking)),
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

/// Whether a row for surrender and the hand's own row can both be followed.
fn agree(answer: SurrenderAnswer, play: &Play) -> bool {
    let Play::Moves(moves) = play else {
        return true;
    };
    match answer {
        SurrenderAnswer::Yes => true,
        SurrenderAnswer::No => moves[0] != Action::Surrender,
        SurrenderAnswer::YesOrElse(otherwise) => moves.contains(&otherwise),
    }
}
