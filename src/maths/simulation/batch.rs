//! What a batch is asked to play, and what it has found.

use super::{ByCount, Played, Report, Setup, Spread};

/// A run of rounds with a deck and a seed of its own.
#[derive(Clone, Copy)]
pub(super) struct Batch<'a> {
    pub setup: Setup<'a>,
    pub spread: Option<&'a Spread>,
    pub rounds: u64,
    pub seed: u64,
}

impl Batch<'_> {
    /// The bet that the spread makes on each spot at `count`.
    pub fn units(&self, count: i32) -> u32 {
        self.spread.map_or(1, |spread| spread.units(count))
    }
}

/// The results of some rounds, in all and by the count.
#[derive(Default)]
pub(crate) struct RoundTally {
    pub report: Report,
    pub by_count: ByCount,
}

impl RoundTally {
    /// Adds this many rounds that began at `count` and went the same way.
    pub(super) fn record(&mut self, count: i32, played: Played, times: u64) {
        self.report.record(played, times);
        self.by_count.record(count, played, times);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.report.merge(&other.report);
        self.by_count.merge(&other.by_count);
    }
}
