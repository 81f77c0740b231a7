//! From `--bankroll`, `--bets`, `--chip` and `--risk` to the terms of a plan.

use itertools::Itertools;

use super::words;
use crate::app::cli::{Failure, args};
use crate::app::text::{Currency, as_number};
use crate::maths::OddsError;
use crate::maths::plan::{BetLimits, Terms};
use crate::rule::Rule;

/// The sign that the amounts were typed with, which must be the same for all that have one.
pub(in crate::app::cli) fn currency(args: &args::Plan) -> Result<Currency, Failure> {
    let mut amounts = vec![args.bankroll, args.chip];
    if let Some(bets) = args.bets {
        amounts.extend([bets.minimum, bets.maximum]);
    }
    let signs = amounts.iter().filter_map(|money| money.currency);
    match signs.unique().collect_vec()[..] {
        [] => Ok(Currency(None)),
        [sign] => Ok(Currency(Some(sign))),
        [one, other, ..] => Err(Failure::usage(&words::two_currencies(one, other))),
    }
}

pub(in crate::app::cli) fn terms(
    args: &args::Plan,
    rule: &dyn Rule,
    currency: Currency,
) -> Result<Terms, Failure> {
    let bankroll = args.bankroll.amount;
    let bets = bet_limits(args, rule)?;
    let spots = args.table.spots;
    if u64::from(bankroll) < u64::from(bets.smallest) * spots {
        let bankroll = currency.whole(bankroll.into());
        let smallest = currency.whole(bets.smallest.into());
        let why = words::under_the_smallest_bet(&bankroll, &smallest, spots);
        return Err(Failure::about("--bankroll", &why));
    }
    Ok(Terms {
        bankroll,
        bets,
        risk: args.risk,
    })
}

/// Those of `--bets`, or else the rule's own.
fn bet_limits(args: &args::Plan, rule: &dyn Rule) -> Result<BetLimits, Failure> {
    let chip = args.chip.amount;
    if let Some(bets) = args.bets {
        return in_whole_chips(bets.minimum.amount, bets.maximum.amount, chip);
    }
    let Some(bets) = rule.limits().bets() else {
        return Err(OddsError::Uncountable.into());
    };
    let minimum = as_number(*bets.start()) as u32;
    let maximum = as_number(*bets.end()) as u32;
    in_whole_chips(minimum, maximum, chip)
}

fn in_whole_chips(minimum: u32, maximum: u32, chip: u32) -> Result<BetLimits, Failure> {
    match BetLimits::new(minimum, maximum, chip) {
        Some(limits) => Ok(limits),
        None => {
            let why = words::no_multiple_of_the_chip(minimum, maximum, chip);
            Err(Failure::about("--chip", &why))
        }
    }
}
