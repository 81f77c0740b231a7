//! From `--bet` and `--side-bet` to what is staked each round.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::app::cli::{Failure, words};
use crate::app::rulebook::NO_CHIPS_NO_SIDE_BETS;
use crate::app::session::SideStake;
use crate::app::text::typed::bet::Bet;
use crate::game::GameError;
use crate::language::Text;
use crate::model::Chips;
use crate::rule::{Limits, Rule};
use crate::settings::typed::quoted;
use crate::settings::{SIDE_BETS, side_bet_named};

/// A `--bet` that the table of `rule` takes.
pub(in crate::app::cli) fn bet(text: &str, rule: &dyn Rule) -> Result<Bet, Failure> {
    bet_within(rule.limits(), text).map_err(|why| refused("--bet", text, &why))
}

/// The stake of each `--side-bet NAME=CHIPS`, by its name as `rule` spells it.
pub(in crate::app::cli) fn side_bets(
    flags: &[String],
    rule: &dyn Rule,
) -> Result<BTreeMap<String, Chips>, Failure> {
    let mut stakes = BTreeMap::new();
    for flag in flags {
        let side = side_bet(flag, rule).map_err(|why| refused("--side-bet", flag, &why))?;
        if stakes.contains_key(&side.name) {
            return Err(Failure::about(
                "--side-bet",
                &words::side_bet_given_twice(&side.name),
            ));
        }
        stakes.insert(side.name, side.stake);
    }
    Ok(stakes)
}

fn side_bet(text: &str, rule: &dyn Rule) -> Result<SideStake, Text> {
    let Some((name, stake)) = text.rsplit_once('=') else {
        return Err(Text::of(&words::NOT_A_SIDE_BET));
    };
    let Some(bet) = side_bet_named(name, &rule.side_bets()) else {
        return Err(not_offered(name, rule));
    };
    Ok(SideStake {
        name: bet.name().to_owned(),
        stake: side_stake(stake, rule)?,
    })
}

fn side_stake(text: &str, rule: &dyn Rule) -> Result<Chips, Text> {
    let stakes = allowed_bets(rule.limits().for_side_bets())?;
    let bet = Bet::read(text, *stakes.start(), *stakes.end())?;
    Ok(bet.chips(Chips::whole(1), *stakes.end()))
}

/// What to do about a bet on `name`, which `rule` doesn't offer.
fn not_offered(name: &str, rule: &dyn Rule) -> Text {
    let offered = rule.side_bets();
    if !offered.is_empty() {
        let names = offered.iter().map(|bet| bet.name()).collect_vec();
        return words::side_bets_are(&names);
    }
    if !rule.limits().has_chips() {
        return Text::of(&NO_CHIPS_NO_SIDE_BETS);
    }
    match side_bet_named(name, &SIDE_BETS) {
        Some(built_in) => words::no_side_bets_but_could_offer(built_in.name()),
        None => words::no_side_bets_but_could_offer("NAME"),
    }
}

fn bet_within(limits: Limits, text: &str) -> Result<Bet, Text> {
    let bets = allowed_bets(limits)?;
    Bet::read(text, *bets.start(), *bets.end())
}

/// A game without chips takes no bets at all.
fn allowed_bets(limits: Limits) -> Result<RangeInclusive<Chips>, Text> {
    limits.bets().ok_or_else(|| Text::of(&GameError::NO_BETS))
}

fn refused(flag: &str, value: &str, why: &Text) -> Failure {
    Failure::about(&format!("{flag} {}", quoted(value)), why)
}
