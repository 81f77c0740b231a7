//! Reading the values of `plan`'s own flags.

use super::parsers::{self, Refusal};
use super::words::refusals;
use crate::app::text::typed::money::{Money, MoneyError};
use crate::settings::typed::{fold, parse_whole};

/// The most that an amount can be.
const MAX_MONEY: u32 = 4_000_000_000;
/// Fewer rounds than this don't even measure their own error.
const MIN_ROUNDS: u64 = 1_000;
/// A bare `0.5` is more likely half a percent than an even chance of ruin, so from here to 1 it is refused.
const TOO_RISKY_TO_ASSUME: f64 = 0.25;
const MIN_HOURS: f64 = 0.1;
/// More than a life at the tables.
const MAX_HOURS: f64 = 1_000_000.0;

/// A table's smallest and largest bet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app::cli) struct TableBets {
    pub minimum: Money,
    pub maximum: Money,
}

pub(super) fn money(text: &str) -> Result<Money, Refusal> {
    match Money::read(text).map_err(MoneyError::cause) {
        Ok(money) if (1..=MAX_MONEY).contains(&money.amount) => Ok(money),
        Err(Some(cause)) => Err(Refusal::new(refusals::not_money_because(cause))),
        _ => Err(Refusal::new(refusals::not_money_up_to(MAX_MONEY))),
    }
}

/// `25-500`, `$25 - $500` or `25 to 500`.
pub(super) fn table_bets(text: &str) -> Result<TableBets, Refusal> {
    let Some(bets) = two_amounts(text) else {
        return Err(Refusal::new(refusals::NOT_TABLE_BETS));
    };
    if bets.minimum.amount > bets.maximum.amount || bets.maximum.amount == 0 {
        return Err(Refusal::new(refusals::NOT_TABLE_BETS));
    }
    if bets.minimum.amount == 0 {
        return Err(Refusal::new(refusals::SMALLEST_BET_IS_ZERO));
    }
    Ok(bets)
}

fn two_amounts(text: &str) -> Option<TableBets> {
    let text = fold(text).replace(" to ", "-");
    let (minimum, maximum) = text.split_once(['-', '–', '~'])?;
    Some(TableBets {
        minimum: Money::read(minimum).ok()?,
        maximum: Money::read(maximum).ok()?,
    })
}

/// `5%`, or without the sign `5` or `0.05`.
pub(super) fn risk(text: &str) -> Result<f64, Refusal> {
    let text = fold(text);
    let Ok(number) = text.trim_end_matches('%').trim().parse::<f64>() else {
        return Err(Refusal::new(refusals::NOT_A_CHANCE));
    };
    let is_percentage = text.ends_with('%') || number >= 1.0;
    if !is_percentage && number >= TOO_RISKY_TO_ASSUME {
        return Err(Refusal::new(refusals::percentage_or_share(number)));
    }
    let share = if is_percentage {
        number / 100.0
    } else {
        number
    };
    if 0.0 < share && share < 1.0 {
        Ok(share)
    } else {
        Err(Refusal::new(refusals::NOT_A_CHANCE))
    }
}

/// `20`, `2.5` or `20h`.
pub(super) fn hours(text: &str) -> Result<f64, Refusal> {
    let text = fold(text);
    let number = text
        .trim_end_matches("hours")
        .trim_end_matches('h')
        .trim_end_matches("시간")
        .trim();
    let allowed = MIN_HOURS..=MAX_HOURS;
    match whole_or_decimal(number) {
        Some(hours) if allowed.contains(&hours) => Ok(hours),
        _ => Err(Refusal::new(refusals::not_hours_in(allowed))),
    }
}

fn whole_or_decimal(text: &str) -> Option<f64> {
    if let Some(whole) = parse_whole(text) {
        return Some(whole as f64);
    }
    // 1.000 is a thousand in some countries, so it is refused here as it is for any whole number.
    match text.parse::<f64>() {
        Ok(number) if number.fract() != 0.0 => Some(number),
        _ => None,
    }
}

pub(super) fn rounds(text: &str) -> Result<u64, Refusal> {
    let rounds = parsers::rounds(text)?;
    if rounds < MIN_ROUNDS {
        return Err(Refusal::new(refusals::too_few_rounds(MIN_ROUNDS)));
    }
    Ok(rounds)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn money_is_read_as_bets_are() {
        for text in [
            "50000",
            "$50,000",
            "50k",
            "50,000.00",
            "₩50_000",
            "50000 chips",
        ] {
            assert_eq!(money(text).map(|money| money.amount), Ok(50_000), "{text}");
        }
        for junk in ["0,000", ",000", "-5", "12.5", "5e4", "50.000", "5B", ""] {
            assert!(money(junk).is_err(), "{junk}");
        }
    }

    #[test]
    fn a_table_s_bets_go_from_the_smallest_to_the_largest() {
        for text in ["25-1000", "$25 - $1,000", "25 TO 1k", "25~1000", "25–1000"] {
            let bets = table_bets(text).unwrap();
            assert_eq!([bets.minimum.amount, bets.maximum.amount], [25, 1_000]);
        }
        for junk in ["25", "500-25", "0-500", "-25-500", "25-", "25-50-100"] {
            assert!(table_bets(junk).is_err(), "{junk}");
        }
    }

    #[test]
    fn a_risk_is_a_percentage_or_a_share() {
        for text in ["5%", "5 %", "5", "0.05", "５％"] {
            assert_eq!(risk(text), Ok(0.05), "{text}");
        }
        assert_eq!(risk("0.5%"), Ok(0.005));
        for junk in ["0", "0.5", "100%", "-5%", "nan", "five", ""] {
            assert!(risk(junk).is_err(), "{junk}");
        }
    }
}
