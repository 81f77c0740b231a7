//! The side bets' odds, and the menu that shows them. Those of a bet that waits for the dealer can
//! take seconds, so they are worked out while the front end shows the wait.

use crate::app::frontend::{OtherTable, SideBetMenu};
use crate::app::listed_rule::ListedRule;
use crate::app::system::{Interrupted, Waiter, wait_for};
use crate::app::wait_error::WaitError;
use crate::language::Text;
use crate::maths::odds::{SideBetOdds, Trials, side_bet_odds};
use crate::rule::{Referee, Rule};
use crate::settings::{HouseRule, SIDE_BETS};

/// For a side bet that has to be simulated. Few enough that most games still start at once.
const TRIAL_ROUNDS: u64 = 50_000;

/// The odds of each of the rule's side bets, in the rule's order.
pub(super) fn wait_for_odds(
    rule: &HouseRule,
    waiter: &mut dyn Waiter,
) -> Result<Vec<SideBetOdds>, WaitError> {
    let rule = rule.clone();
    let odds = wait_for(waiter, move |progress| {
        let trials = Trials {
            rounds: TRIAL_ROUNDS,
            seed: 0,
            progress,
        };
        let referee = Referee::new(&rule as &dyn Rule)?;
        side_bet_odds(&referee, &[], trials)
    })?;
    Ok(odds?)
}

/// The side-bet menu of the player in `seat`, at a table where `game` is played.
pub(super) fn menu(
    game: &ListedRule,
    seat: usize,
    waiter: &mut dyn Waiter,
) -> Result<SideBetMenu, Interrupted> {
    let offered = game.rule.side_bets();
    let offered: Vec<&str> = offered.iter().map(|bet| bet.name()).collect();
    let mut other_tables = Vec::new();
    for bet in SIDE_BETS {
        if !offered.contains(&bet.name()) {
            other_tables.push(other_table(game, &offered, bet.name(), waiter)?);
        }
    }
    let bets = game.rule.limits().bets();
    Ok(SideBetMenu {
        seat,
        max_stake: bets.map(|bets| *bets.end()).unwrap_or_default(),
        other_tables,
    })
}

/// The table that has the side bets that are `offered` here, and the `new_bet` too.
fn other_table(
    game: &ListedRule,
    offered: &[&str],
    new_bet: &str,
    waiter: &mut dyn Waiter,
) -> Result<OtherTable, Interrupted> {
    let all_bets = [offered, &[new_bet]].concat().join(",");
    let with_all_bets = game.with(&format!("side_bets={all_bets}"));
    Ok(OtherTable {
        new_bet: new_bet.to_owned(),
        odds: odds_alone(game, new_bet, waiter)?,
        game: with_all_bets.map_err(|why| Text::of(&why)),
    })
}

/// The odds of `bet`, if `game` can have it. No side bet changes another's odds, so it is priced
/// without those that the game has now.
fn odds_alone(
    game: &ListedRule,
    bet: &str,
    waiter: &mut dyn Waiter,
) -> Result<Option<SideBetOdds>, Interrupted> {
    let Ok(with_bet_alone) = game.with(&format!("side_bets={bet}")) else {
        return Ok(None);
    };
    match wait_for_odds(&with_bet_alone.rule, waiter) {
        Ok(mut odds) => Ok(odds.pop()),
        Err(WaitError::Failed(_)) => Ok(None),
        Err(WaitError::Interrupted) => Err(Interrupted),
    }
}
