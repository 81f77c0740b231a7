//! One index: where a cell's best move changes, and what knowing that is worth.

use std::fmt;

use super::Subject;
use crate::maths::strategy::{Column, Row};
use crate::rule::Action;

/// A play that changes with the true count. It displays as `hard 16 v 10`, `pair 10 v 5` or `insurance`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Index {
    /// The chart's cell, or `None` for insurance.
    pub cell: Option<(Row, Column)>,
    /// Whether it is for the hands of that cell that don't surrender.
    pub without_surrender: bool,
    /// The lowest true count, rounded down, at which to play [`from`](Self::from). In the program's
    /// own lists, it may be a running count.
    pub count: i32,
    /// The move at lower counts.
    pub below: Action,
    /// The move from that count up.
    pub from: Action,
    /// About the units that it adds in 100 rounds, on the ramp `1:2,2:4,3:8,4:12` scaled to the tags.
    pub worth: f64,
}

impl Index {
    pub(crate) fn subject(&self) -> Subject {
        match self.cell {
            Some((row, column)) => Subject::Cell(row, column),
            None => Subject::Insurance,
        }
    }

    /// The move at a true count that has been rounded down.
    pub fn action(&self, true_count: i32) -> Action {
        if true_count >= self.count {
            self.from
        } else {
            self.below
        }
    }
}

impl fmt::Display for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.subject())?;
        if self.without_surrender {
            f.write_str(" without surrender")?;
        }
        Ok(())
    }
}
