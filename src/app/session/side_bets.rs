//! The side bets' odds, at this table and at those that a player could move to. A bet that is
//! settled on the dealer's hand can take seconds to price, so the front end shows the wait.

use crate::app::rulebook::ChosenRule;
use crate::app::session::frontend::OtherTable;
use crate::app::system::{Interrupted, WaitError, Waiter, wait_for};
use crate::language::Text;
use crate::maths::odds::{SideBetOdds, Trials, odds_of_side_bet};
use crate::rule::{Referee, Rule};
use crate::settings::{HouseRule, SIDE_BETS};

/// For a side bet that has to be simulated. Few enough that most games still start at once.
const TRIAL_ROUNDS: u64 = 50_000;

/// The odds of each of the rule's side bets, in the rule's order.
pub(super) fn price_all(
    rule: &HouseRule,
    waiter: &mut dyn Waiter,
) -> Result<Vec<SideBetOdds>, WaitError> {
    let mut all = Vec::new();
    for index in 0..rule.side_bets().len() {
        all.push(price(rule, index, waiter)?);
    }
    Ok(all)
}

/// A table for each of the built-in side bets that is not among those `offered` in `game`.
pub(super) fn other_tables(
    game: &ChosenRule,
    offered: &[String],
    waiter: &mut dyn Waiter,
) -> Result<Vec<OtherTable>, Interrupted> {
    let mut tables = Vec::new();
    for bet in SIDE_BETS {
        if !offered.iter().any(|name| name == bet.name()) {
            tables.push(table_with(bet.name(), game, offered, waiter)?);
        }
    }
    Ok(tables)
}

/// The table that has the side bets that are `offered` in `game`, and the `new_bet` after them.
fn table_with(
    new_bet: &str,
    game: &ChosenRule,
    offered: &[String],
    waiter: &mut dyn Waiter,
) -> Result<OtherTable, Interrupted> {
    let refusal = |why| OtherTable::Refused {
        new_bet_name: new_bet.to_owned(),
        why,
    };
    let mut names = offered.to_vec();
    let new_index = names.len();
    names.push(new_bet.to_owned());
    let new_game = match game.with(&format!("side_bets={}", names.join(","))) {
        Ok(new_game) => new_game,
        Err(error) => return Ok(refusal(error.problem())),
    };
    match price(&new_game.rule, new_index, waiter) {
        Ok(odds) => Ok(OtherTable::Open {
            game: Box::new(new_game),
            new_bet_odds: odds,
        }),
        Err(WaitError::Failed(why)) => Ok(refusal(Text::of(&why))),
        Err(WaitError::Interrupted) => Err(Interrupted),
    }
}

/// The odds of the side bet at `index` among the rule's.
fn price(
    rule: &HouseRule,
    index: usize,
    waiter: &mut dyn Waiter,
) -> Result<SideBetOdds, WaitError> {
    let rule = rule.clone();
    let odds = wait_for(waiter, move |progress| {
        let trials = Trials {
            rounds: TRIAL_ROUNDS,
            seed: 0,
            progress,
        };
        let referee = Referee::new(&rule as &dyn Rule)?;
        odds_of_side_bet(&referee, index, &[], trials)
    })?;
    Ok(odds?)
}
