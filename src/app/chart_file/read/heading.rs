//! The row that names the dealer's cards.

use itertools::Itertools;

use super::hands::read_rank;
use super::mark::Mark;
use super::{Game, Record};
use crate::maths::strategy::Column;
use crate::settings::typed::fold;

/// What may stand before the dealer's card, as in `vs 7`.
const LEAD_INS: [&str; 5] = ["dealer", "vs.", "vs", "v ", "딜러"];

pub(super) struct Heading {
    /// The fields to the left of the dealer's cards. They may name a section.
    pub corner: String,
    /// The place of the first cell in the rows below. A row's name stands before it.
    pub first_cell: usize,
    /// The column of each cell from there on, or `None` under a field that names no column of ours.
    columns: Vec<Option<Column>>,
}

impl Heading {
    /// `record` as a heading, if it names most of the game's columns and has no move among them.
    pub fn read(record: &Record, game: &Game<'_>) -> Option<Self> {
        let is_column = |field: &String| read_column(field, game).is_some();
        let first = record.fields.iter().position(is_column)?;
        let (corner, fields) = record.fields.split_at(first);

        let columns = fields.iter().map(|field| read_column(field, game));
        let columns = columns.collect_vec();
        let named = columns.iter().flatten().unique().count();
        let has_move = fields.iter().any(|field| Mark::read(field).is_some());
        if 2 * named <= game.columns().len() || has_move {
            return None;
        }

        Some(Self {
            corner: corner.join(" "),
            // A heading with no corner at all still has the rows' names below it, on the left.
            first_cell: first.max(1),
            columns,
        })
    }

    /// The column of the field at `place` in a row below.
    pub fn column_at(&self, place: usize) -> Option<Column> {
        *self.columns.get(place.checked_sub(self.first_cell)?)?
    }

    /// How many fields name a column.
    pub fn width(&self) -> usize {
        self.columns.iter().flatten().count()
    }

    /// Whether the columns start over further right, where another table stands beside this one.
    pub fn starts_over(&self) -> bool {
        let runs = self.columns.iter().dedup();
        runs.filter(|column| **column == self.columns[0]).count() > 1
    }
}

/// `7`, `vs 7`, `Seven`, `10/J/Q/K`, or `S17` where the dealer shows two cards.
fn read_column(field: &str, game: &Game<'_>) -> Option<Column> {
    let field = fold(field);
    let after_lead_in = LEAD_INS.iter().find_map(|words| field.strip_prefix(words));
    let name = after_lead_in.unwrap_or(&field);

    let parts = name.split(['/', ',', '-']);
    let columns = parts.map(|part| read_one_column(part.trim(), game));
    columns.dedup().exactly_one().ok()?
}

fn read_one_column(name: &str, game: &Game<'_>) -> Option<Column> {
    let by_rank = read_rank(name).map(|rank| Column::Up(game.head(rank)));
    let as_we_write_it = name
        .replace("hard", "")
        .replace("soft", "s")
        .replace(' ', "");
    let mut columns = game.columns().iter().copied();
    columns.find(|&column| {
        Some(column) == by_rank || column.to_string().eq_ignore_ascii_case(&as_we_write_it)
    })
}
