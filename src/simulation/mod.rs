//! Many real rounds, played on every core.

mod report;
mod spread;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;
pub use report::Report;
pub use spread::{Spread, SpreadError};

use crate::analysis::OddsError;
use crate::play::{Game, Round};
use crate::rule::{Referee, Rule};
use crate::strategy::{Count, Strategy};
use crate::table::{Chips, Player};

/// Rounds are played in batches, each with a deck and a seed of its own, so that the result
/// doesn't depend on which thread plays which.
const BATCH: u64 = 1 << 15;

/// One unit of bet. It divides by every number up to 10, so that ordinary payouts don't round.
pub(crate) const UNIT: Chips = Chips::whole(2_520);

/// A player who is never short of chips.
pub(crate) fn rich_player() -> Player {
    Player::new("").with_chips(Chips::from_hundredths(i64::MAX / 2))
}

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
}

impl Simulation {
    /// This many rounds at a flat bet, with seed 0, on every core.
    pub fn new(rounds: u64) -> Self {
        Self { rounds, seed: 0, threads: None, spread: None }
    }

    /// With this seed. One seed gives the same report on any number of threads.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// On this many threads.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// With bets sized by the true count.
    #[must_use]
    pub fn spread(self, spread: Spread) -> Self {
        Self { spread: Some(spread), ..self }
    }

    /// Plays the rounds.
    pub fn run<R, S>(&self, rule: &R, strategy: &S) -> Result<Report, OddsError>
    where
        R: Rule + ?Sized,
        S: Strategy + ?Sized,
    {
        self.run_while(rule, strategy, &|_| true)
    }

    /// Plays the rounds, or as many as are done when `go_on` says no. It is told the size of each
    /// finished batch.
    pub(crate) fn run_while<R, S>(
        &self,
        rule: &R,
        strategy: &S,
        go_on: &(dyn Fn(u64) -> bool + Sync),
    ) -> Result<Report, OddsError>
    where
        R: Rule + ?Sized,
        S: Strategy + ?Sized,
    {
        let referee = Referee::new(rule)?;
        if self.spread.is_some() && !(referee.deck.has_memory() && referee.limits.bets().is_some()) {
            return Err(OddsError::NothingToCount);
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, NonZeroUsize::get));
        let stopped = AtomicBool::new(false);
        let play = |batch| {
            let report = self.play_batch(rule, strategy, batch)?;
            stopped.fetch_or(!go_on(report.rounds()), Relaxed);
            Ok(report)
        };
        pool.build().map_err(|_| OddsError::Threads)?.install(|| {
            let batches =
                (0..self.rounds.div_ceil(BATCH)).into_par_iter().take_any_while(|_| !stopped.load(Relaxed));
            batches.map(play).try_reduce(Report::default, |a, b| Ok(a.merged(&b)))
        })
    }

    fn play_batch<R, S>(&self, rule: &R, strategy: &S, batch: u64) -> Result<Report, OddsError>
    where
        R: Rule + ?Sized,
        S: Strategy + ?Sized,
    {
        // A large odd step keeps the batches of neighbouring seeds apart.
        let seed = self.seed.wrapping_add(batch.wrapping_mul(0xd134_2543_de82_ef95));
        let mut game = Game::new(rule, vec![rich_player()], seed)?;
        let mut count = Count::new(game.referee.deck);
        let mut report = Report::default();
        for _ in 0..BATCH.min(self.rounds - batch * BATCH) {
            game.prepare(&mut count);
            let units = self.spread.as_ref().map_or(1, |spread| spread.units(count.true_count()));
            let stake = Chips::from_hundredths(UNIT.hundredths() * i64::from(units));
            let before = game.players()[0].chips();
            play_out(&mut Round::open(&mut game, [stake], &mut count)?, strategy)?;
            report.record(units, &game.players()[0], before);
        }
        Ok(report)
    }
}

/// Plays a round to its end.
#[inline(always)]
pub(crate) fn play_out<R, S>(round: &mut Round<'_, '_, R, &mut Count>, strategy: &S) -> Result<(), OddsError>
where
    R: Rule + ?Sized,
    S: Strategy + ?Sized,
{
    while let Some(turn) = round.turn() {
        round.play(strategy.choose(&turn, round.observer()))?;
    }
    Ok(())
}
