//! A table that is set up once, and then plays any number of runs, each shared out in batches.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::ThreadPool;
use rayon::prelude::*;

use super::batch::{Batch, RoundTally};
use super::transitions::Transitions;
use super::{Seating, Spread, by_round, by_transitions, transitions_builder};
use crate::maths::OddsError;
use crate::maths::counting::{CountMethod, System};
use crate::maths::strategy::Strategy;
use crate::rule::{Referee, Rule};

/// Rounds are played in batches of this many, each with a deck and a seed of its own, so that the
/// result doesn't depend on which thread plays which.
const BATCH: u64 = 1 << 15;
/// What is added to the seed for each batch. A large odd step keeps the batches of neighbouring
/// seeds apart; this one is a multiplier from Steele and Vigna's tables for 64-bit generators.
const SEED_STEP: u64 = 0xd134_2543_de82_ef95;

/// Told the share of the rounds that is done, which is 0 as they begin. It says whether to go on.
pub(crate) type GoOn<'a> = &'a (dyn Fn(f64) -> bool + Sync);

/// What stays the same from run to run.
#[derive(Clone, Copy)]
pub(crate) struct Setup<'a> {
    pub rule: &'a dyn Rule,
    pub strategy: &'a dyn Strategy,
    /// The count that bets and results go by, if one is kept.
    pub method: Option<CountMethod>,
    pub seating: Seating<'a>,
}

/// Some rounds to play.
#[derive(Clone, Copy)]
pub(crate) struct Run<'a> {
    pub rounds: u64,
    pub seed: u64,
    /// With none, every bet is one unit.
    pub spread: Option<&'a Spread>,
}

pub(crate) struct Simulator<'a> {
    pub setup: Setup<'a>,
    transitions: Option<Transitions>,
    pool: ThreadPool,
}

impl<'a> Simulator<'a> {
    /// On this many `threads`, or else on every core.
    pub fn new(setup: Setup<'a>, threads: Option<NonZeroUsize>) -> Result<Self, OddsError> {
        let referee = Referee::new(setup.rule)?;
        if let Some(method) = setup.method {
            check_is_countable(&referee, method.system)?;
        }
        let threads = threads.map_or(0, NonZeroUsize::get);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        Ok(Self {
            setup,
            transitions: transitions_builder::build(&referee, &setup),
            pool: pool.map_err(|_| OddsError::Threads)?,
        })
    }

    /// Plays the `run`, or as much of it as is done when `go_on` says no.
    pub fn play(&self, run: Run<'_>, go_on: GoOn<'_>) -> Result<RoundTally, OddsError> {
        self.pool.install(|| self.share_out(run, go_on))
    }

    /// About how many times longer a round takes here than a lone player's does from the transitions.
    /// The numbers are fitted to timed runs at six decks, with one hand to seven.
    #[cfg(feature = "cli")]
    pub fn work_per_round(&self) -> f64 {
        let seating = self.setup.seating;
        let hands = seating.most_hands() as f64;
        let by_real_round = 15.0 + 25.0 * hands;
        if self.transitions.is_none() {
            return by_real_round;
        }
        let by_transitions = if seating.is_alone() {
            1.0
        } else {
            // Each spot takes time to tally, besides the time to play it.
            0.55 * hands + seating.spots as f64
        };
        by_transitions + self.share_that_runs_out() * by_real_round
    }

    /// About the share of the rounds in which the deck runs out, and which are played as real ones.
    #[cfg(feature = "cli")]
    fn share_that_runs_out(&self) -> f64 {
        const CARDS_PER_HAND: f64 = 2.8;
        let deck = self.setup.rule.deck();
        // The dealer has a hand too.
        let cards_per_round = CARDS_PER_HAND * (self.setup.seating.most_hands() + 1) as f64;
        let cards_short = (cards_per_round - deck.cut() as f64).max(0.0);
        (cards_short / deck.size() as f64).min(1.0)
    }

    /// The threads take the batches a few at a time.
    fn share_out(&self, run: Run<'_>, go_on: GoOn<'_>) -> Result<RoundTally, OddsError> {
        let at_a_time = match self.transitions {
            Some(_) => by_transitions::SIDE_BY_SIDE,
            None => 1,
        };
        let is_stopped = AtomicBool::new(!go_on(0.0));
        let rounds_done = AtomicU64::new(0);
        let play_task = |task: u64| {
            let numbers = task * at_a_time..(task + 1) * at_a_time;
            let batches: Vec<_> = numbers.map(|number| self.batch(run, number)).collect();
            let tally = match &self.transitions {
                Some(transitions) => by_transitions::play(transitions, &batches)?,
                None => by_round::play(batches[0])?,
            };
            let rounds = tally.report.rounds();
            let done = rounds_done.fetch_add(rounds, Relaxed) + rounds;
            if !go_on(done as f64 / run.rounds as f64) {
                is_stopped.store(true, Relaxed);
            }
            Ok(tally)
        };
        let tasks = (0..run.rounds.div_ceil(at_a_time * BATCH)).into_par_iter();
        let tasks = tasks.take_any_while(|_| !is_stopped.load(Relaxed));
        tasks
            .map(play_task)
            .try_reduce(RoundTally::default, |mut tally, other| {
                tally.merge(&other);
                Ok(tally)
            })
    }

    /// The batch with this `number` in the `run`. One that is past the end has no rounds.
    fn batch<'b>(&'b self, run: Run<'b>, number: u64) -> Batch<'b> {
        let rounds_left = run.rounds.saturating_sub(number.saturating_mul(BATCH));
        Batch {
            setup: self.setup,
            spread: run.spread,
            rounds: rounds_left.min(BATCH),
            seed: run.seed.wrapping_add(number.wrapping_mul(SEED_STEP)),
        }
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

#[cfg(test)]
mod tests;
