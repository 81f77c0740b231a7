//! Every side bet that a table can take, with its odds.

use super::ChosenRule;
use crate::app::system::{Later, Stop, Waiter};
use crate::game::GameError;
use crate::language::Text;
use crate::maths::odds::{SideBetOdds, Trials, odds_of_side_bet};
use crate::maths::{OddsError, Progress};
use crate::rule::{Referee, Rule};
use crate::settings::{HouseRule, SIDE_BETS};

/// For a side bet that has to be simulated. Few enough that most games still start at once.
const TRIAL_ROUNDS: u64 = 50_000;

/// A rule's own side bets, and after them each built-in one that suits its game.
///
/// The cards are dealt by a rule that has them all. A bet with no stake on it changes nothing, and
/// so a player can take up a new one in the middle of a shoe.
pub(crate) struct SideBets {
    rule_with_all: HouseRule,
    /// In that rule's order, which is how the game's events number them.
    bets: Vec<PricedBet>,
    refused: Vec<RefusedSideBet>,
}

struct PricedBet {
    name: String,
    /// A bet that is settled on the dealer's hand can take seconds to price.
    odds: Later<Result<SideBetOdds, OddsError>>,
}

/// A built-in side bet that this game can't have.
pub(crate) struct RefusedSideBet {
    pub name: String,
    pub why: Text,
}

impl SideBets {
    pub(super) fn for_rule(chosen: &ChosenRule) -> Self {
        let own = chosen.rule.side_bets();
        let mut widened = chosen.clone();
        let mut refused = Vec::new();
        for bet in SIDE_BETS {
            if own.iter().any(|other| other.name() == bet.name()) {
                continue;
            }
            match widened.with_side_bet(bet.name()) {
                Ok(wider) => widened = wider,
                Err(error) => refused.push(RefusedSideBet {
                    name: bet.name().to_owned(),
                    why: error.problem(),
                }),
            }
        }
        Self {
            bets: priced_bets(&widened.rule),
            rule_with_all: widened.rule,
            refused,
        }
    }

    /// The rule to deal by.
    pub fn rule_with_all(&self) -> &HouseRule {
        &self.rule_with_all
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.bets.iter().map(|bet| bet.name.as_str())
    }

    /// The name of the bet that an event gives this `number`.
    pub fn name(&self, number: usize) -> &str {
        &self.bets[number].name
    }

    pub fn odds(&self, name: &str, waiter: &mut dyn Waiter) -> Result<&SideBetOdds, Stop> {
        match self.bets.iter().find(|bet| bet.name == name) {
            Some(bet) => bet.odds.try_get(waiter),
            None => Err(GameError::NoSuchSideBet.into()),
        }
    }

    pub fn refused(&self) -> &[RefusedSideBet] {
        &self.refused
    }
}

fn priced_bets(rule: &HouseRule) -> Vec<PricedBet> {
    let mut bets = Vec::new();
    for (number, bet) in rule.side_bets().iter().enumerate() {
        let rule = rule.clone();
        bets.push(PricedBet {
            name: bet.name().to_owned(),
            odds: Later::new(move |progress| price(&rule, number, progress)),
        });
    }
    bets
}

fn price(rule: &dyn Rule, number: usize, progress: Progress<'_>) -> Result<SideBetOdds, OddsError> {
    let trials = Trials {
        rounds: TRIAL_ROUNDS,
        seed: 0,
        progress,
    };
    odds_of_side_bet(&Referee::new(rule)?, number, &[], trials)
}
