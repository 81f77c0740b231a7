//! A copy of our chart with a file's plays in its cells.

use itertools::Itertools;

use super::plays::{Address, Play, Plays};
use super::{Game, words};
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
    /// Fails at the first cell that the file should have and lacks.
    pub(super) fn new(plays: &Plays, game: &Game<'_>) -> Result<Self, Text> {
        let is_left_out = |row| !plays.has_row(Label::plain(Sheet::MAIN, row), game);
        let rows_from_ours = game
            .rows_on(Sheet::MAIN)
            .filter(|&row| game.is_obvious(row) && is_left_out(row))
            .collect_vec();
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

struct CellMaker<'a> {
    plays: &'a Plays,
    game: &'a Game<'a>,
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
        if !exceptions.is_empty() || !self.is_from_ours(address) {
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
        if !surrender.what
            && let Some(play) = self.plays.play(address)
            && matches!(&play.what, Play::Moves(moves) if moves[0] == Action::Surrender)
        {
            return Err(words::contradiction(address, surrender.line, play.line));
        }

        moves.retain(|&action| action != Action::Surrender);
        if surrender.what {
            moves.insert(0, Action::Surrender);
        }
        Ok(moves)
    }

    fn moves_in_own_row(&self, address: Address) -> Result<Vec<Action>, Text> {
        match self.plays.play(address).map(|said| &said.what) {
            Some(Play::Moves(moves)) => Ok(moves.clone()),
            Some(Play::AsItsTotal) => self.moves_for_total(address),
            // Only a row for surrender has made this exception.
            None if address.label.when.is_some() => self.moves_at(address.plain()),
            None if self.is_from_ours(address) => self.our_moves(address),
            None => Err(words::missing(address)),
        }
    }

    /// The moves for a pair that isn't split.
    fn moves_for_total(&self, mut address: Address) -> Result<Vec<Action>, Text> {
        let Row::Pair(rank) = address.label.row else {
            return Err(words::missing(address));
        };
        address.label = Label::plain(address.label.sheet, self.game.total_of([rank, rank]));
        self.moves_at(address)
    }

    fn our_moves(&self, address: Address) -> Result<Vec<Action>, Text> {
        match self.game.ours.cell(address.label.row, address.column) {
            Some(cell) => Ok(first_choices(&cell.ranking)),
            None => Err(words::missing(address)),
        }
    }

    fn is_from_ours(&self, address: Address) -> bool {
        address.label.sheet == Sheet::MAIN && self.rows_from_ours.contains(&address.label.row)
    }
}
