//! What an index can be for.

use std::fmt;

use crate::maths::strategy::{Cell, Column, Row};

/// It displays as `hard 16 v 10`, `pair 10 v 5` or `insurance`.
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

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Cell(row, column) = self else {
            return f.write_str("insurance");
        };
        let shape = match row {
            Row::Hard(_) => "hard",
            Row::Soft(_) => "soft",
            Row::Pair(_) => "pair",
        };
        write!(f, "{shape} {row} v {column}")
    }
}
