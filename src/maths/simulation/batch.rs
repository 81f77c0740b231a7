//! What a batch is asked to play, and what it has found.

use super::{ByCount, Played, Report, Spread};
use crate::maths::counting::System;

/// A run of rounds with a deck and a seed of its own.
#[derive(Clone, Copy)]
pub(super) struct Batch<'a> {
    pub rounds: u64,
    pub seed: u64,
    /// The system that bets and results go by, if anything is counted.
    pub system: Option<System>,
    pub spread: Option<&'a Spread>,
}

impl Batch<'_> {
    pub fn units(&self, true_count: i32) -> u32 {
        self.spread.map_or(1, |spread| spread.units(true_count))
    }
}

#[derive(Default)]
pub(super) struct Tally {
    pub report: Report,
    pub by_count: ByCount,
}

impl Tally {
    pub fn record(&mut self, true_count: i32, played: Played, times: u64) {
        self.report.record(played, times);
        self.by_count.record(true_count, played, times);
    }

    #[must_use]
    pub fn merged(mut self, other: &Self) -> Self {
        self.by_count.merge(&other.by_count);
        Self {
            report: self.report.merged(&other.report),
            ..self
        }
    }
}
