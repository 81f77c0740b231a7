//! Works out a game's odds: by calculation if that is exact, and otherwise by playing it.

use super::side_bet_trials::Trials;
use super::side_bets::side_bet_odds;
use super::{DealerChances, Method, Odds};
use crate::game::Game;
use crate::maths::counting::Count;
#[cfg(feature = "cli")]
use crate::maths::exact::Solved;
use crate::maths::exact::{OverBudget, Solver, Unseen, solve};
#[cfg(feature = "cli")]
use crate::maths::part_of;
use crate::maths::rule_table::RuleTable;
use crate::maths::simulation::{Report, Seating, Setup, Simulation, play_round, rich_player};
use crate::maths::strategy::{BestPlay, Strategy};
#[cfg(feature = "cli")]
use crate::maths::strategy::{Chart, FixedStrategy, table_for};
use crate::maths::{Caveat, OddsError, Progress, tell_now_and_then};
use crate::model::{Card, CardDeck, DeckPlan, Rank};
use crate::rule::{Referee, Rule};

/// How much is simulated where nothing can be calculated, counted in cards shuffled. It takes some seconds.
const CARDS_TO_SHUFFLE: u64 = 2_000_000_000;
/// Playing a round costs about as much as shuffling this many cards.
const CARDS_FOR_A_ROUND: u64 = 200;
/// Rounds that need a stacked deck are played one by one on a single thread, so there are this many times fewer.
const FEWER_IF_STACKED: u64 = 10;

/// What to give the odds of.
#[derive(Clone, Copy)]
pub(crate) struct OddsRequest<'a> {
    pub rule: &'a dyn Rule,
    /// The cards that have left the deck.
    pub seen: &'a [Card],
    /// For a simulation, if it takes one.
    pub seed: u64,
    pub progress: Progress<'a>,
}

/// The odds under a strategy, beside the chart's.
#[cfg(feature = "cli")]
pub(crate) struct AgainstChart {
    pub odds: Odds,
    /// How much less it returns than the chart, by calculation even where that is an estimate.
    pub cost: Solved<f64>,
}

/// What the solver finds of a game.
struct Calculated {
    player_ev: f64,
    dealer: Vec<DealerChances>,
}

/// The player's expected return, and how it was found.
struct PlayerReturn {
    player_ev: f64,
    method: Method,
}

impl Calculated {
    fn as_exact(&self) -> PlayerReturn {
        PlayerReturn {
            player_ev: self.player_ev,
            method: Method::Exact,
        }
    }
}

impl OddsRequest<'_> {
    pub fn under_best_play(self) -> Result<Odds, OddsError> {
        let referee = Referee::new(self.rule)?;
        let unseen = self.unseen(&referee)?;
        let table = RuleTable::new(&referee)?;
        let solved = solve(&table, &unseen, |solver| {
            Ok(Calculated {
                player_ev: solver.player_ev(self.progress)?,
                dealer: dealer_chances(solver)?,
            })
        })?;
        let found = match solved.caveat {
            None => solved.value.as_exact(),
            Some(reason) => {
                let best = BestPlay::on(&referee, &unseen, self.progress)?;
                self.simulate(&best, reason)?
            }
        };
        self.whole_odds(found, solved.value.dealer, &referee)
    }

    /// The odds for a player who follows `strategy`, which must neither count nor insure.
    #[cfg(feature = "cli")]
    pub fn under(self, strategy: &dyn FixedStrategy) -> Result<Odds, OddsError> {
        let referee = Referee::new(self.rule)?;
        let solved = self.calculate_under(strategy, &referee, self.progress)?;
        self.odds_from(solved, strategy, &referee)
    }

    /// The same, and how they compare with those under the rule's own `chart`.
    #[cfg(feature = "cli")]
    pub fn against_chart(
        self,
        strategy: &dyn FixedStrategy,
        chart: &Chart,
    ) -> Result<AgainstChart, OddsError> {
        let referee = Referee::new(self.rule)?;
        let first_half = part_of(self.progress, 0.0..0.5);
        let second_half = part_of(self.progress, 0.5..1.0);

        let table = table_for(chart, &referee)?;
        let under_chart = solve(&table, &self.unseen(&referee)?, |solver| {
            solver.return_of(&|choice| chart.pick_uncounted(choice), &first_half)
        })?;
        let under_strategy = self.calculate_under(strategy, &referee, &second_half)?;
        let cost = Solved {
            value: under_chart.value - under_strategy.value.player_ev,
            caveat: under_chart.caveat.or(under_strategy.caveat),
        };
        let odds = self.odds_from(under_strategy, strategy, &referee)?;
        Ok(AgainstChart { odds, cost })
    }

    /// The odds under `strategy`: those that were `solved` if they are exact, and otherwise simulated ones.
    #[cfg(feature = "cli")]
    fn odds_from(
        self,
        solved: Solved<Calculated>,
        strategy: &dyn FixedStrategy,
        referee: &Referee<'_>,
    ) -> Result<Odds, OddsError> {
        let found = match solved.caveat {
            None => solved.value.as_exact(),
            Some(reason) => self.simulate(strategy, reason)?,
        };
        self.whole_odds(found, solved.value.dealer, referee)
    }

    #[cfg(feature = "cli")]
    fn calculate_under(
        self,
        strategy: &dyn FixedStrategy,
        referee: &Referee<'_>,
        progress: Progress<'_>,
    ) -> Result<Solved<Calculated>, OddsError> {
        let unseen = self.unseen(referee)?;
        let table = table_for(strategy, referee)?;
        solve(&table, &unseen, |solver| {
            Ok(Calculated {
                player_ev: solver.return_of(&|choice| strategy.pick_uncounted(choice), progress)?,
                dealer: dealer_chances(solver)?,
            })
        })
    }

    fn unseen(self, referee: &Referee<'_>) -> Result<Unseen, OddsError> {
        let unseen = Unseen::after(referee.deck(), self.seen)?;
        if unseen.total() < referee.opening().cards.len() as f64 {
            return Err(OddsError::Unreachable);
        }
        Ok(unseen)
    }

    /// Adds the side bets' odds to what was found of the main bet and the `dealer`.
    fn whole_odds(
        self,
        found: PlayerReturn,
        dealer: Vec<DealerChances>,
        referee: &Referee<'_>,
    ) -> Result<Odds, OddsError> {
        let trials = Trials {
            rounds: self.rounds() / FEWER_IF_STACKED,
            seed: self.seed,
            progress: self.progress,
        };
        Ok(Odds {
            player_ev: found.player_ev,
            method: found.method,
            dealer,
            side_bets: side_bet_odds(referee, self.seen, trials)?,
        })
    }

    /// What `strategy` earns in real rounds, since for this `reason` no calculation is exact.
    fn simulate(self, strategy: &dyn Strategy, reason: Caveat) -> Result<PlayerReturn, OddsError> {
        let report = self.play(strategy, self.rounds())?;
        Ok(PlayerReturn {
            player_ev: report.player_ev(),
            method: Method::Simulated {
                standard_error: report.standard_error().unwrap_or_default(),
                reason,
            },
        })
    }

    /// A shuffle before every round costs more on a larger deck. This keeps the wait about the same.
    fn rounds(self) -> u64 {
        CARDS_TO_SHUFFLE / (CARDS_FOR_A_ROUND + self.rule.deck().size() as u64)
    }

    /// Real rounds, each from a fresh shuffle with the seen cards discarded.
    fn play(self, strategy: &dyn Strategy, rounds: u64) -> Result<Report, OddsError> {
        if !self.seen.is_empty() {
            return self.play_stacked(strategy, rounds / FEWER_IF_STACKED);
        }
        let go_on = |share| {
            (self.progress)(share);
            true
        };
        let simulation = Simulation::new(rounds).seed(self.seed);
        Ok(simulation
            .run_while(&FreshDeck(self.rule), strategy, &go_on)?
            .report)
    }

    fn play_stacked(self, strategy: &dyn Strategy, rounds: u64) -> Result<Report, OddsError> {
        let plan = self.rule.deck();
        let mut game = Game::new(self.rule, vec![rich_player()], self.seed)?;
        let setup = Setup {
            rule: self.rule,
            strategy,
            method: None,
            seating: Seating::ALONE,
        };
        let mut deck = CardDeck::new(plan, self.seed);
        let mut report = Report::default();
        for round in 0..rounds {
            deck.shuffle_without(self.seen)
                .map_err(OddsError::MissingCard)?;
            game.change_deck(deck.clone());
            let played = play_round(&mut game, &setup, 1, &mut Count::new(plan))?;
            report.record(played, 1);
            tell_now_and_then(self.progress, round, rounds);
        }
        Ok(report)
    }
}

/// For each first card, with the ace last.
fn dealer_chances(solver: &Solver<'_>) -> Result<Vec<DealerChances>, OverBudget> {
    let mut all = Vec::new();
    for kind in solver.kinds_left() {
        let up = solver.table.kinds().sample(kind);
        all.push(DealerChances::new(up, &solver.dealer_finishes(kind)?));
    }
    all.sort_by_key(|chances| chances.up == Rank::Ace);
    Ok(all)
}

/// A rule with a shuffle before every round.
struct FreshDeck<'r>(&'r dyn Rule);

impl Rule for FreshDeck<'_> {
    fn base(&self) -> &dyn Rule {
        self.0
    }

    fn deck(&self) -> DeckPlan {
        self.0.deck().with_penetration(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rule::Classic;
    use crate::settings::HouseRule;

    #[test]
    fn simulated_odds_are_those_of_a_shuffle_before_every_round() {
        let request = OddsRequest {
            rule: &Classic,
            seen: &[],
            seed: 3,
            progress: &|_| {},
        };
        let best = BestPlay::new(&Classic).unwrap();
        let always_shuffled = HouseRule::from_toml("penetration = 0").unwrap();
        assert_eq!(
            request.play(&best, 10_000),
            Simulation::new(10_000).seed(3).run(&always_shuffled, &best)
        );
    }
}
