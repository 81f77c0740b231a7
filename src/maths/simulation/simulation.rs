//! A run of rounds, shared out in batches.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::batch::{Batch, RoundTally};
use super::lent::Lent;
use super::transitions::Transitions;
use super::{ByCount, Report, Spread, by_round, by_transitions, transitions_builder};
use crate::maths::OddsError;
use crate::maths::counting::{CountMethod, System};
use crate::maths::strategy::{AsFixed, Strategy};
use crate::rule::{Referee, Rule};

/// Rounds are played in batches of this many, each with a deck and a seed of its own, so that the
/// result doesn't depend on which thread plays which.
const BATCH: u64 = 1 << 15;
/// What is added to the seed for each batch. A large odd step keeps the batches of neighbouring
/// seeds apart; this one is a multiplier from Steele and Vigna's tables for 64-bit generators.
const SEED_STEP: u64 = 0xd134_2543_de82_ef95;

/// Told the share of the rounds that is done, which is 0 as they begin. It says whether to go on.
pub(crate) type GoOn<'a> = &'a (dyn Fn(f64) -> bool + Sync);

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
    method: CountMethod,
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
            method: CountMethod::default(),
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
        Self {
            method: CountMethod::true_count(system),
            ..self
        }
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
        let tally = self
            .clone()
            .counting(self.method)
            .run_while(rule, strategy, &|_| true)?;
        Ok((tally.report, tally.by_count))
    }

    /// With the results kept by this count, even at a flat bet.
    #[must_use]
    pub(crate) fn counting(self, method: CountMethod) -> Self {
        Self {
            method,
            counts: true,
            ..self
        }
    }

    /// Plays the rounds, or as many as are done when `go_on` says no.
    pub(crate) fn run_while(
        &self,
        rule: &dyn Rule,
        strategy: &dyn Strategy,
        go_on: GoOn<'_>,
    ) -> Result<RoundTally, OddsError> {
        let referee = Referee::new(rule)?;
        let method = self.counts.then_some(self.method);
        let system = method.map(|method| method.system);
        if let Some(system) = system {
            check_is_countable(&referee, system)?;
        }
        let transitions = match strategy.as_fixed() {
            Some(AsFixed(fixed)) => transitions_builder::build(&referee, fixed, system),
            None => None,
        };
        let whole = Batch {
            rule,
            strategy,
            method,
            spread: self.spread.as_ref(),
            rounds: self.rounds,
            seed: self.seed,
        };
        let threads = self.threads.map_or(0, NonZeroUsize::get);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|_| OddsError::Threads)?;
        pool.install(|| share_out(whole, transitions.as_ref(), go_on))
    }
}

fn check_is_countable(referee: &Referee<'_>, system: System) -> Result<(), OddsError> {
    let deck = referee.deck();
    if !deck.has_memory() || !referee.limits().has_chips() {
        return Err(OddsError::NothingToCount);
    }
    if system.scale(deck).size(deck) == 0.0 {
        return Err(OddsError::EvenTags);
    }
    Ok(())
}

/// Plays the `whole` run in batches, which the threads take a few at a time.
fn share_out(
    whole: Batch<'_>,
    transitions: Option<&Transitions>,
    go_on: GoOn<'_>,
) -> Result<RoundTally, OddsError> {
    let at_a_time = match transitions {
        Some(_) => by_transitions::SIDE_BY_SIDE,
        None => 1,
    };
    let is_stopped = AtomicBool::new(!go_on(0.0));
    let rounds_done = AtomicU64::new(0);
    let play_task = |task: u64| {
        let numbers = task * at_a_time..(task + 1) * at_a_time;
        let batches: Vec<_> = numbers.map(|number| batch_of(whole, number)).collect();
        let tally = match transitions {
            Some(transitions) => by_transitions::play(transitions, &batches)?,
            None => by_round::play(batches[0])?,
        };
        let rounds = tally.report.rounds();
        let done = rounds_done.fetch_add(rounds, Relaxed) + rounds;
        if !go_on(done as f64 / whole.rounds as f64) {
            is_stopped.store(true, Relaxed);
        }
        Ok(tally)
    };
    let tasks = (0..whole.rounds.div_ceil(at_a_time * BATCH)).into_par_iter();
    let tasks = tasks.take_any_while(|_| !is_stopped.load(Relaxed));
    tasks
        .map(play_task)
        .try_reduce(RoundTally::default, |mut tally, other| {
            tally.merge(&other);
            Ok(tally)
        })
}

/// The batch with this `number` in the `whole` run. One that is past the end has no rounds.
fn batch_of(whole: Batch<'_>, number: u64) -> Batch<'_> {
    let rounds_left = whole.rounds.saturating_sub(number.saturating_mul(BATCH));
    Batch {
        rounds: rounds_left.min(BATCH),
        seed: whole.seed.wrapping_add(number.wrapping_mul(SEED_STEP)),
        ..whole
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maths::strategy::Chart;
    use crate::rule::Classic;

    /// So a test that finds the two reports equal has checked the entries.
    #[test]
    fn one_wrong_entry_shows_in_the_report() {
        let chart = Chart::new(&Classic).unwrap();
        let whole = Batch {
            rule: &Classic,
            strategy: &chart,
            method: None,
            spread: None,
            rounds: BATCH,
            seed: 0,
        };
        let report = |transitions: Option<&Transitions>| {
            share_out(whole, transitions, &|_| true).unwrap().report
        };
        let referee = Referee::new(whole.rule).unwrap();
        let mut transitions = transitions_builder::build(&referee, &chart, None).unwrap();
        assert_eq!(report(Some(&transitions)), report(None));

        let first = transitions.first.0 as usize;
        transitions.next.swap(first + 1, first + 2);
        assert_ne!(report(Some(&transitions)), report(None));
    }
}
