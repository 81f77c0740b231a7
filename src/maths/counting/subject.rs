//! What an index can be for.

use crate::maths::strategy::{Cell, Column, Row};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    Insurance,
    /// One of the chart's main sheet.
    Cell(Row, Column),
}

impl Subject {
    pub fn of(cell: &Cell) -> Self {
        Self::Cell(cell.row(), cell.column())
    }

    pub fn is_pair(self) -> bool {
        matches!(self, Self::Cell(Row::Pair(_), _))
    }

    /// As the public `Index::cell` has it.
    pub fn as_cell(self) -> Option<(Row, Column)> {
        match self {
            Self::Insurance => None,
            Self::Cell(row, column) => Some((row, column)),
        }
    }
}
