//! The row that names the dealer's cards.

use itertools::Itertools;

use super::hands::read_rank;
use super::mark::Mark;
use super::{GameFacts, Record};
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
    /// `record` as a heading, if it names enough of the game's columns and has no move among them.
    pub fn read(record: &Record, game: &GameFacts<'_>) -> Option<Self> {
        let is_column = |field: &String| read_column(field, game).is_some();
        let first = record.fields.iter().position(is_column)?;
        let (corner, fields) = record.fields.split_at(first);
        if fields.iter().any(|field| Mark::read(field).is_some()) {
            return None;
        }

        let columns = fields.iter().map(|field| read_column(field, game));
        let heading = Self {
            corner: corner.join(" "),
            // `2,3,4` has no corner, but stands over rows such as `16,S,S,S` all the same.
            first_cell: first.max(1),
            columns: columns.collect(),
        };
        if heading.has_most_columns(game) || heading.has_a_run_of_columns(game) {
            Some(heading)
        } else {
            None
        }
    }

    pub fn has_most_columns(&self, game: &GameFacts<'_>) -> bool {
        game.is_most_columns(self.distinct_columns().len())
    }

    /// A small table may have only a few neighbours, as one for surrender has `9,10,A`.
    fn has_a_run_of_columns(&self, game: &GameFacts<'_>) -> bool {
        let named = self.distinct_columns();
        named.len() >= 2 && game.columns().windows(named.len()).any(|run| run == named)
    }

    fn distinct_columns(&self) -> Vec<Column> {
        self.columns.iter().flatten().copied().unique().collect()
    }

    /// The column of the field at `place` in a row below.
    pub fn column_at(&self, place: usize) -> Option<Column> {
        let cell_number = place.checked_sub(self.first_cell)?;
        self.columns.get(cell_number).copied().flatten()
    }

    /// How many fields name a column.
    pub fn width(&self) -> usize {
        self.columns.iter().flatten().count()
    }

    /// Whether the first column comes again further right, where another table stands beside this
    /// one. Its direct neighbours don't count, since `10,J,Q,K` are all one column.
    pub fn starts_over(&self) -> bool {
        let first = self.columns[0];
        let mut later = self.columns.iter().skip_while(|&&column| column == first);
        later.any(|&column| column == first)
    }
}

/// `7`, `vs 7`, `Seven`, `10/J/Q/K`, or `S17` where the dealer shows two cards.
fn read_column(field: &str, game: &GameFacts<'_>) -> Option<Column> {
    let field = fold(field);
    let after_lead_in = LEAD_INS.iter().find_map(|words| field.strip_prefix(words));
    let name = after_lead_in.unwrap_or(&field);

    // Every part must name the same column.
    let parts = name.split(['/', ',', '-']);
    let mut columns = parts.map(|part| read_one_column(part.trim(), game));
    columns.all_equal_value().unwrap_or(None)
}

fn read_one_column(name: &str, game: &GameFacts<'_>) -> Option<Column> {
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
