//! What a whole game is worth.

use super::side_bet_trials::Trials;
use super::side_bets::side_bet_odds;
use super::{Method, SideBetOdds};
use crate::game::Game;
use crate::maths::counting::Count;
use crate::maths::exact::{Unseen, analyse};
use crate::maths::simulation::{Report, Simulation, play_round, rich_player};
use crate::maths::strategy::BestPlay;
use crate::maths::{OddsError, Progress};
use crate::model::{Card, CardDeck, DeckPlan, Hand, Rank};
use crate::rule::{Deal, Referee, Rule};

/// What a game is worth, on a freshly shuffled deck, under best play, with insurance declined.
#[derive(Clone, Debug)]
pub struct Odds {
    player_ev: f64,
    method: Method,
    dealer: Vec<DealerChances>,
    side_bets: Vec<SideBetOdds>,
}

impl Odds {
    /// The player's expected return per unit of opening bet: −0.004 is a house edge of 0.4%.
    pub fn player_ev(&self) -> f64 {
        self.player_ev
    }

    /// How that was found.
    pub fn method(&self) -> Method {
        self.method
    }

    /// How a dealer who plays alone finishes, by first card. These are estimates unless the
    /// method is exact.
    pub fn dealer(&self) -> &[DealerChances] {
        &self.dealer
    }

    /// The odds of each side bet, which are no part of [`player_ev`](Self::player_ev).
    pub fn side_bets(&self) -> &[SideBetOdds] {
        &self.side_bets
    }
}

/// The chances of each finish for a dealer with one first card.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DealerChances {
    /// The first card. One rank stands for all that the rule treats alike.
    pub up: Rank,
    /// Each total short of a bust with its chance, lowest first. Blackjacks aren't in it.
    pub totals: Vec<(u8, f64)>,
    /// The chance of a blackjack.
    pub blackjack: f64,
    /// The chance of going over the target.
    pub bust: f64,
}

impl DealerChances {
    fn new(up: Rank, finishes: &[(Hand, f64)]) -> Self {
        let (mut blackjack, mut bust) = (0.0, 0.0);
        let mut totals = std::collections::BTreeMap::new();
        for (hand, chance) in finishes.iter().filter(|(_, chance)| *chance > 0.0) {
            *match hand {
                _ if hand.is_blackjack() => &mut blackjack,
                _ if hand.is_bust() => &mut bust,
                _ => totals.entry(hand.score().total()).or_default(),
            } += chance;
        }
        Self {
            up,
            totals: totals.into_iter().collect(),
            blackjack,
            bust,
        }
    }
}

/// Works out the odds of `rule`.
///
/// ```
/// use blackjack::{AtlanticCity, Method, odds};
///
/// let odds = odds(&AtlanticCity)?;
/// assert_eq!(odds.method(), Method::Exact);
/// assert_eq!(format!("{:.3}%", 100.0 * odds.player_ev()), "-0.355%");
/// # Ok::<(), blackjack::OddsError>(())
/// ```
pub fn odds(rule: &dyn Rule) -> Result<Odds, OddsError> {
    odds_after(rule, &[])
}

/// The odds of a round from a deck that has lost the `seen` cards, with best play worked out afresh.
pub fn odds_after(rule: &dyn Rule, seen: &[Card]) -> Result<Odds, OddsError> {
    odds_seeded(rule, seen, 0, &|_| {})
}

/// Like [`odds_after`], with the seed for a simulation if it takes one.
pub(crate) fn odds_seeded(
    rule: &dyn Rule,
    seen: &[Card],
    seed: u64,
    progress: Progress<'_>,
) -> Result<Odds, OddsError> {
    let referee = Referee::new(rule)?;
    let unseen = Unseen::after(referee.deck(), seen)?;
    if unseen.total()
        < (referee.opening().count(Deal::Player) + referee.opening().dealer_cards()) as f64
    {
        return Err(OddsError::Unreachable);
    }
    let ((player_ev, finishes), caveat) = analyse(&referee, &unseen, |analysis| {
        Ok((analysis.player_ev(progress)?, analysis.dealer_finishes()?))
    })?;
    let mut dealer: Vec<_> = finishes
        .iter()
        .map(|(up, finishes)| DealerChances::new(*up, finishes))
        .collect();
    dealer.sort_by_key(|chances| chances.up == Rank::Ace);
    // A shuffle before every round costs more on a larger deck. This keeps the wait about the same.
    let rounds = 2_000_000_000 / (200 + referee.deck().size() as u64);
    // A side bet's rounds are played on a single thread, so there are fewer.
    let trials = Trials {
        rounds: rounds / 10,
        seed,
    };
    let exact = Odds {
        player_ev,
        method: Method::Exact,
        dealer,
        side_bets: side_bet_odds(&referee, seen, trials)?,
    };
    let Some(reason) = caveat else {
        return Ok(exact);
    };

    let best = BestPlay::on(&referee, &unseen)?;
    let report = simulate(&referee, seen, &best, rounds, seed)?;
    let method = Method::Simulated {
        standard_error: report.standard_error().unwrap_or_default(),
        reason,
    };
    Ok(Odds {
        player_ev: report.player_ev(),
        method,
        ..exact
    })
}

/// Real rounds, each from a fresh shuffle with the `seen` cards discarded.
fn simulate(
    referee: &Referee<'_>,
    seen: &[Card],
    best: &BestPlay,
    rounds: u64,
    seed: u64,
) -> Result<Report, OddsError> {
    if seen.is_empty() {
        return Simulation::new(rounds)
            .seed(seed)
            .run(&FreshDeck(referee.rule()), best);
    }
    let (mut game, mut deck) = (
        Game::new(referee.rule(), vec![rich_player()], seed)?,
        CardDeck::new(referee.deck(), seed),
    );
    let mut report = Report::default();
    // These rounds are stacked one by one on a single thread, so there are fewer.
    for _ in 0..rounds / 10 {
        deck.shuffle_without(seen).map_err(OddsError::MissingCard)?;
        game.change_deck(deck.clone());
        report.record(
            play_round(&mut game, 1, &mut Count::new(referee.deck()), best)?,
            1,
        );
    }
    Ok(report)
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
        let referee = Referee::new(&Classic as &dyn Rule).unwrap();
        let best = BestPlay::new(&Classic).unwrap();
        let always_shuffled = HouseRule::from_toml("penetration = 0").unwrap();
        assert_eq!(
            simulate(&referee, &[], &best, 10_000, 3),
            Simulation::new(10_000).seed(3).run(&always_shuffled, &best)
        );
    }
}
