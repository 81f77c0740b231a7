//! The simulation that a library's user sets up: one player, alone at the table.

use std::num::NonZeroUsize;

use super::batch::RoundTally;
use super::lent::Lent;
use super::{ByCount, GoOn, Report, Run, Seating, Setup, Simulator, Spread};
use crate::maths::OddsError;
use crate::maths::counting::{CountMethod, System};
use crate::maths::strategy::Strategy;
use crate::rule::Rule;

/// A run of rounds by one player, who is bound by neither a bankroll nor the table's bet limits.
///
/// ```
/// use blackjack::{Chart, Simulation, Vegas};
///
/// let report = Simulation::new(200_000).seed(7).run(&Vegas, &Chart::new(&Vegas)?)?;
/// assert!(report.player_ev().abs() < 0.02);
/// # Ok::<(), blackjack::OddsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulation {
    rounds: u64,
    seed: u64,
    threads: Option<NonZeroUsize>,
    spread: Option<Spread>,
    system: System,
    /// Whether the cards are counted.
    counts: bool,
}

impl Simulation {
    /// This many rounds at a flat bet, with seed 0, on every core.
    pub fn new(rounds: u64) -> Self {
        Self {
            rounds,
            seed: 0,
            threads: None,
            spread: None,
            system: System::default(),
            counts: false,
        }
    }

    /// With this seed. One seed gives the same report on any number of threads.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// On this many threads.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self {
            threads: Some(threads),
            ..self
        }
    }

    /// With bets sized by the true count.
    #[must_use]
    pub fn spread(self, spread: Spread) -> Self {
        Self {
            spread: Some(spread),
            counts: true,
            ..self
        }
    }

    /// With the spread and the results by count in this system, rather than Hi-Lo.
    #[must_use]
    pub fn system(self, system: System) -> Self {
        Self { system, ..self }
    }

    /// Plays the rounds.
    pub fn run<R, S>(&self, rule: &R, strategy: &S) -> Result<Report, OddsError>
    where
        R: Rule + ?Sized,
        S: Strategy + ?Sized,
    {
        Ok(self
            .run_while(&Lent(rule), &Lent(strategy), &|_| true)?
            .report)
    }

    /// Plays the rounds, and tells how they went at each true count too.
    pub fn run_by_count(
        &self,
        rule: &dyn Rule,
        strategy: &dyn Strategy,
    ) -> Result<(Report, ByCount), OddsError> {
        let counted = Self {
            counts: true,
            ..self.clone()
        };
        let tally = counted.run_while(rule, strategy, &|_| true)?;
        Ok((tally.report, tally.by_count))
    }

    /// Plays the rounds, or as many as are done when `go_on` says no.
    pub(crate) fn run_while(
        &self,
        rule: &dyn Rule,
        strategy: &dyn Strategy,
        go_on: GoOn<'_>,
    ) -> Result<RoundTally, OddsError> {
        let setup = Setup {
            rule,
            strategy,
            method: self.counts.then_some(CountMethod::true_count(self.system)),
            seating: Seating::ALONE,
        };
        let run = Run {
            rounds: self.rounds,
            seed: self.seed,
            spread: self.spread.as_ref(),
        };
        Simulator::new(setup, self.threads)?.play(run, go_on)
    }
}
