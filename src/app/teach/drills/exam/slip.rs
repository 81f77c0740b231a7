//! One error in an exam.

use strum::EnumIter;

use crate::app::teach::drills::reckoning::Reckoning;
use crate::maths::strategy::{Column, Row};
use crate::model::{Card, Chips};
use crate::rule::Action;

#[derive(Clone, Debug)]
pub(in crate::app::teach::drills) struct Slip {
    /// From 1.
    pub round: u64,
    pub answer: Answer,
    pub cause: Cause,
    /// What it lost on average, in units, on the very cards that were left. One that happened to gain counts as 0.
    pub cost: f64,
    /// The count that the answer went by, rounded down.
    pub count: i32,
    pub(super) reckoning: Reckoning,
    /// The counts at which it would have been right.
    pub(super) right_at: Vec<i32>,
}

/// What the pupil did, and what was wanted.
#[derive(Clone, Debug)]
pub(in crate::app::teach::drills) enum Answer {
    Bet {
        made: Chips,
        wanted: Chips,
    },
    Move {
        made: Action,
        wanted: Action,
        cards: Vec<Card>,
        row: Row,
        column: Column,
    },
}

/// What an error is put down to. The report card has them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub(in crate::app::teach::drills) enum Cause {
    BetTooLow,
    BetTooHigh,
    /// A move on a hand that the count changes.
    Index,
    /// A move that is wrong at any count.
    Chart,
    /// A bet or a move that was right for the count that the pupil had.
    Miscount,
}

/// A running count that was asked for, and wasn't known. It costs nothing until it leads to a slip.
#[derive(Clone, Copy, Debug)]
pub(in crate::app::teach::drills) struct LostCount {
    /// The round that it was asked after.
    pub round: u64,
    pub running: f64,
    /// `None` if the pupil asked to be told.
    pub given: Option<f64>,
}

impl Slip {
    /// Puts it down to the count, if one that was out by this `error` would account for it.
    pub(super) fn blame_on_count(&mut self, error: f64) {
        if self.reckoning.out_by(error).allows_any(&self.right_at) {
            self.cause = Cause::Miscount;
        }
    }
}
