//! A run of rounds, shared out in batches.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;

use super::batch::{Batch, Tally};
use super::by_round::{self, Decider};
use super::lent::Lent;
use super::transitions::Route;
use super::{ByCount, Report, Spread, by_transitions, transitions_builder};
use crate::maths::OddsError;
use crate::maths::counting::System;
use crate::maths::strategy::{AsFixed, Strategy};
use crate::rule::{Referee, Rule};

/// Rounds are played in batches, each with a deck and a seed of its own, so that the result
/// doesn't depend on which thread plays which.
const BATCH: u64 = 1 << 15;

/// Told the size of each batch that is done, and 0 as they begin. It says whether to go on.
pub(crate) type GoOn<'a> = &'a (dyn Fn(u64) -> bool + Sync);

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
            .run_while(&Lent(rule), strategy, self.spread.is_some(), &|_| true)?
            .0)
    }

    /// Plays the rounds, and tells how they went at each true count too.
    pub fn run_by_count(
        &self,
        rule: &dyn Rule,
        strategy: &dyn Strategy,
    ) -> Result<(Report, ByCount), OddsError> {
        self.run_while(rule, strategy, true, &|_| true)
    }

    /// Plays the rounds, or as many as are done when `go_on` says no.
    pub(crate) fn run_while<S: Strategy + ?Sized>(
        &self,
        rule: &dyn Rule,
        strategy: &S,
        counts: bool,
        go_on: GoOn<'_>,
    ) -> Result<(Report, ByCount), OddsError> {
        let decider = Decider {
            choose: &|turn, count| strategy.choose(turn, count),
            bet: &|count| strategy.bet(count),
        };
        let system = counts.then_some(self.system);
        let route = self.route(rule, strategy.as_fixed(), system)?;
        let Tally { report, by_count } = self.play(rule, decider, route.as_ref(), system, go_on)?;
        Ok((report, by_count))
    }

    fn route(
        &self,
        rule: &dyn Rule,
        plan: Option<AsFixed<'_>>,
        system: Option<System>,
    ) -> Result<Option<Route>, OddsError> {
        let referee = Referee::new(rule)?;
        match system {
            Some(_) if !(referee.deck().has_memory() && referee.limits().has_chips()) => {
                Err(OddsError::NothingToCount)
            }
            Some(system) if system.scale(referee.deck()).size(referee.deck()) == 0.0 => {
                Err(OddsError::EvenTags)
            }
            _ => {
                Ok(plan
                    .and_then(|AsFixed(plan)| transitions_builder::route(&referee, plan, system)))
            }
        }
    }

    fn play(
        &self,
        rule: &dyn Rule,
        decider: Decider<'_>,
        route: Option<&Route>,
        system: Option<System>,
        go_on: GoOn<'_>,
    ) -> Result<Tally, OddsError> {
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, NonZeroUsize::get));
        let (deck, stopped) = (rule.deck(), AtomicBool::new(!go_on(0)));
        let batch = |number: u64| {
            // A large odd step keeps the batches of neighbouring seeds apart.
            let seed = self
                .seed
                .wrapping_add(number.wrapping_mul(0xd134_2543_de82_ef95));
            Batch {
                rounds: BATCH.min(self.rounds.saturating_sub(number.saturating_mul(BATCH))),
                seed,
                system,
                spread: self.spread.as_ref(),
            }
        };
        let play = |pair: u64| {
            let [first, second] = [2 * pair, 2 * pair + 1].map(batch);
            let by_rounds = || {
                Ok::<_, OddsError>(
                    by_round::play(rule, decider, first)?
                        .merged(&by_round::play(rule, decider, second)?),
                )
            };
            let tally = route
                .and_then(|route| by_transitions::play(route, deck, [first, second]))
                .map_or_else(by_rounds, Ok)?;
            stopped.fetch_or(!go_on(first.rounds + second.rounds), Relaxed);
            Ok(tally)
        };
        pool.build().map_err(|_| OddsError::Threads)?.install(|| {
            let batches = (0..self.rounds.div_ceil(2 * BATCH))
                .into_par_iter()
                .take_any_while(|_| !stopped.load(Relaxed));
            batches
                .map(play)
                .try_reduce(Tally::default, |a, b| Ok(a.merged(&b)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maths::strategy::{BestPlay, Chart, CopyDealer};
    use crate::rule::{Classic, Race};
    use crate::settings::Catalogue;

    /// That the two agree proves nothing unless the tables are really used.
    #[test]
    fn every_built_in_game_but_race_is_played_from_tables() {
        for rule in Catalogue::default().all() {
            let (best, chart) = (BestPlay::new(&rule).unwrap(), Chart::new(&rule).unwrap());
            for strategy in [&best as &dyn Strategy, &chart, &CopyDealer::new(&rule)] {
                let route = Simulation::new(0)
                    .route(&rule, strategy.as_fixed(), None)
                    .unwrap();
                let batch = Batch {
                    rounds: 1_000,
                    seed: 0,
                    system: None,
                    spread: None,
                };
                let is_routed = route.is_some_and(|route| {
                    by_transitions::play(&route, rule.deck(), [batch, batch]).is_some()
                });
                assert_eq!(is_routed, rule.name() != Race.name(), "{}", rule.name());
            }
        }
    }

    #[test]
    fn one_wrong_entry_shows_in_the_report() {
        let (simulation, chart) = (Simulation::new(BATCH), Chart::new(&Classic).unwrap());
        let decider = Decider {
            choose: &|turn, count| chart.choose(turn, count),
            bet: &|_| 1,
        };
        let report = |route| {
            simulation
                .play(&Classic, decider, route, None, &|_| true)
                .unwrap()
                .report
        };
        let [right, mut wrong] = [(); 2].map(|()| {
            simulation
                .route(&Classic, chart.as_fixed(), None)
                .unwrap()
                .unwrap()
        });
        wrong.next.swap(1, 2);
        assert_eq!(report(Some(&right)), report(None));
        assert_ne!(report(Some(&wrong)), report(None));
    }
}
