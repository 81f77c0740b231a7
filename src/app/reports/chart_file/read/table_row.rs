//! A row under a heading: a name on the left, and then the cells.

use super::mark::Mark;
use super::{Heading, Record};
use crate::maths::strategy::Column;

pub(super) struct TableRow<'a> {
    record: Record,
    heading: &'a Heading,
}

/// A field that isn't empty, under one of our columns.
pub(super) struct FileCell<'a> {
    pub line: usize,
    pub column: Column,
    pub text: &'a str,
    /// `None` if the text is no code or word that we know.
    pub mark: Option<Mark>,
}

impl<'a> TableRow<'a> {
    pub fn new(record: &Record, heading: &'a Heading) -> Self {
        Self {
            record: record.clone(),
            heading,
        }
    }

    pub fn line(&self) -> usize {
        self.record.line
    }

    /// The field just before the cells, such as `16`.
    pub fn hand_field(&self) -> &str {
        self.record.field(self.heading.first_cell - 1)
    }

    /// The field before that, such as `hard`. It is empty in a table that has none.
    pub fn section_field(&self) -> &str {
        match self.heading.first_cell.checked_sub(2) {
            Some(place) => self.record.field(place),
            None => "",
        }
    }

    /// Both fields, for a message.
    pub fn name(&self) -> String {
        let name = format!("{} {}", self.section_field(), self.hand_field());
        name.trim().to_owned()
    }

    pub fn cells(&self) -> Vec<FileCell<'_>> {
        let mut cells = Vec::new();
        for (place, text) in self.record.fields.iter().enumerate() {
            if let Some(column) = self.heading.column_at(place)
                && !text.is_empty()
            {
                cells.push(FileCell {
                    line: self.line(),
                    column,
                    text,
                    mark: Mark::read(text),
                });
            }
        }
        cells
    }

    /// Whether every column of the heading has a cell.
    pub fn is_full(&self) -> bool {
        self.cells().len() == self.heading.width()
    }

    /// The first field that is neither a cell nor part of the row's name.
    pub fn stray(&self) -> Option<&str> {
        let name_places = self.heading.first_cell.saturating_sub(2)..self.heading.first_cell;
        for (place, field) in self.record.fields.iter().enumerate() {
            let has_a_use = name_places.contains(&place) || self.heading.column_at(place).is_some();
            if !has_a_use && !field.is_empty() {
                return Some(field);
            }
        }
        None
    }

    /// A name with a comma and no quotes has been cut in pieces: `A,7,S,D` is the fields `A`, `7`,
    /// `S` and `D`. This is the row with those pieces joined again, if it looks like such a row.
    pub fn with_name_joined(&self) -> Option<Self> {
        let first_cell = self.heading.first_cell;
        let after_name = self.record.fields.iter().skip(first_cell);
        let is_piece = |field: &&String| !field.is_empty() && Mark::read(field).is_none();
        let name_end = first_cell + after_name.take_while(is_piece).count();

        let has_room_for_every_cell = self.record.fields.len() >= name_end + self.heading.width();
        if name_end == first_cell || !has_room_for_every_cell {
            return None;
        }

        let pieces = first_cell - 1..name_end;
        let name = self.record.fields[pieces.clone()].join(",");
        let mut joined = Self::new(&self.record, self.heading);
        joined.record.fields.splice(pieces, [name]);
        Some(joined)
    }
}

impl FileCell<'_> {
    /// Whether the cell has a mark, of which `test` is true.
    pub fn is(&self, test: impl FnOnce(&Mark) -> bool) -> bool {
        self.mark.as_ref().is_some_and(test)
    }
}
