//! A simulation's results for each count.

use std::collections::BTreeMap;

use super::report::{Played, in_units};

/// How the rounds went at each true count before the deal, rounded down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ByCount(BTreeMap<i32, Rounds>);

/// The rounds that began at one count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Rounds {
    played: Sums,
    sat_out: Sums,
}

/// Sums of whole numbers, which come out the same in any order. Nets are hundredths for each unit bet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Sums {
    rounds: u64,
    units: u64,
    net: i128,
    net_squared: u128,
}

/// The rounds that began at one true count.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AtCount {
    /// The count. In the program's own runs, it may be a running count.
    pub true_count: i32,
    /// Their share of all rounds.
    pub share: f64,
    /// The return per unit bet, insurance included. A round sat out is valued by the last hand
    /// dealt, which at an empty table is played as the player would.
    pub player_ev: f64,
    /// The standard error of that.
    pub standard_error: f64,
    /// The mean bet, in units.
    pub bet: f64,
    /// The mean square of the result per unit bet.
    pub(crate) mean_square: f64,
}

impl ByCount {
    /// Each count that came up, lowest first.
    pub fn iter(&self) -> impl Iterator<Item = AtCount> {
        let all: u64 = self.0.values().map(|rounds| rounds.all().rounds).sum();
        let counts = self.0.iter();
        counts.map(move |(&count, rounds)| rounds.all().at(count, all))
    }

    /// The same with every count past `lowest` or `highest` joined to it.
    pub(crate) fn within(&self, lowest: i32, highest: i32) -> Self {
        let mut joined = Self::default();
        for (&count, rounds) in &self.0 {
            joined.add(count.clamp(lowest, highest), rounds);
        }
        joined
    }

    /// The same without the rounds that were sat out.
    #[cfg(feature = "cli")]
    pub(crate) fn when_playing(&self) -> Self {
        let mut playing = self.clone();
        playing.0.retain(|_, rounds| rounds.played.rounds > 0);
        for rounds in playing.0.values_mut() {
            rounds.sat_out = Sums::default();
        }
        playing
    }

    pub(super) fn record(&mut self, count: i32, played: Played, times: u64) {
        let net = i128::from(played.net.hundredths() / i64::from(played.units.max(1)));
        let sums = Sums {
            rounds: times,
            units: u64::from(played.units) * times,
            net: net * i128::from(times),
            net_squared: net.unsigned_abs().pow(2).saturating_mul(times.into()),
        };
        let rounds = self.0.entry(count).or_default();
        if played.units > 0 {
            rounds.played.add(&sums);
        } else {
            rounds.sat_out.add(&sums);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (&count, rounds) in &other.0 {
            self.add(count, rounds);
        }
    }

    fn add(&mut self, count: i32, more: &Rounds) {
        let rounds = self.0.entry(count).or_default();
        rounds.played.add(&more.played);
        rounds.sat_out.add(&more.sat_out);
    }
}

impl Rounds {
    fn all(&self) -> Sums {
        let mut all = self.played;
        all.add(&self.sat_out);
        all
    }
}

impl Sums {
    fn add(&mut self, more: &Self) {
        self.rounds += more.rounds;
        self.units += more.units;
        self.net += more.net;
        self.net_squared = self.net_squared.saturating_add(more.net_squared);
    }

    /// The figures of these rounds, which are some of `all`.
    fn at(&self, true_count: i32, all: u64) -> AtCount {
        let rounds = self.rounds as f64;
        let player_ev = in_units(self.net) / rounds;
        let mean_square = self.net_squared as f64 * in_units(1).powi(2) / rounds;
        let variance = (mean_square - player_ev.powi(2)).max(0.0);
        AtCount {
            true_count,
            share: rounds / all as f64,
            player_ev,
            standard_error: (variance / (rounds - 1.0).max(1.0)).sqrt(),
            bet: self.units as f64 / rounds,
            mean_square,
        }
    }
}
