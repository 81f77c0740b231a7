//! Reading the values of `plan`'s own flags.

use super::parsers::{self, Refusal};
use crate::app::text::rounded;
use crate::app::text::typed::money::{Money, MoneyError};
use crate::language::{Explain, Text, say, text};
use crate::model::with_commas;
use crate::settings::typed::{fold, parse_whole};

/// The most that an amount can be.
const MAX_MONEY: u32 = 4_000_000_000;
/// Fewer rounds than this don't even measure their own error.
const MIN_ROUNDS: u64 = 1_000;
/// A bare `0.5` is more likely half a percent than an even chance of ruin, so from here to 1 it is refused.
const TOO_RISKY_TO_ASSUME: f64 = 0.25;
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
        Err(Some(cause)) => Err(Refusal(Text::new(|language| {
            let cause = cause.explain(language);
            say!(
                language,
                "{cause}, and it takes a whole amount of 1 or more",
                "{cause}. 금액은 1 이상의 정수로 쓰세요"
            )
        }))),
        _ => {
            // A shell turns an unquoted $50,000 into 0,000 or ,000.
            let most = with_commas(MAX_MONEY.into());
            Err(Refusal(text!(
                "it takes a whole amount from 1 to {most}, such as 50000 or 50k; one with a $ needs single quotes, as in '$50,000'",
                "50000, 50k처럼 1~{most} 사이의 정수 금액을 쓰세요. $를 붙이려면 '$50,000'처럼 작은따옴표로 감싸세요"
            )))
        }
    }
}

/// `25-500`, `$25 - $500` or `25 to 500`.
pub(super) fn table_bets(text: &str) -> Result<TableBets, Refusal> {
    let text = fold(text).replace(" to ", "-");
    let Some((minimum, maximum)) = text.split_once(['-', '–', '~']) else {
        return Err(not_a_range());
    };
    let (Ok(minimum), Ok(maximum)) = (Money::read(minimum), Money::read(maximum)) else {
        return Err(not_a_range());
    };
    if minimum.amount > maximum.amount || maximum.amount == 0 {
        return Err(not_a_range());
    }
    if minimum.amount == 0 {
        return Err(Refusal(text!(
            "the smallest bet is at least 1; to sit rounds out, use --enter",
            "최소 베팅은 1 이상입니다. 판을 쉬려면 --enter를 쓰세요"
        )));
    }
    Ok(TableBets { minimum, maximum })
}

/// A shell turns an unquoted $25-$500 into 5-00.
fn not_a_range() -> Refusal {
    Refusal(text!(
        "it takes the table's smallest bet and then its largest, as whole amounts: 25-500, or '$25-$500' in single quotes",
        "25-500처럼 테이블의 최소 베팅과 최대 베팅을 차례로 정수로 쓰세요. $를 붙이려면 '$25-$500'처럼 작은따옴표로 감싸세요"
    ))
}

/// `5%`, or without the sign `5` or `0.05`.
pub(super) fn risk(text: &str) -> Result<f64, Refusal> {
    let text = fold(text);
    let number = text.trim_end_matches('%').trim().parse::<f64>();
    let share = match number {
        Ok(percent) if text.ends_with('%') || percent >= 1.0 => percent / 100.0,
        Ok(number) if number >= TOO_RISKY_TO_ASSUME => {
            let percent = rounded(100.0 * number, 6);
            return Err(Refusal(text!(
                "that could mean {number}% or {percent}%; write it with the sign",
                "{number}%인지 {percent}%인지 알 수 없습니다. %를 붙여 쓰세요"
            )));
        }
        Ok(share) => share,
        Err(_) => f64::NAN,
    };
    if 0.0 < share && share < 1.0 {
        return Ok(share);
    }
    Err(Refusal(text!(
        "it takes a chance above 0% and below 100%, such as 5%",
        "5%처럼 0%보다 크고 100%보다 작은 확률을 쓰세요"
    )))
}

/// `20`, `2.5` or `20h`.
pub(super) fn hours(text: &str) -> Result<f64, Refusal> {
    let text = fold(text);
    let number = text.trim_end_matches("hours").trim_end_matches('h');
    let number = number.trim_end_matches("시간").trim();
    let whole = parse_whole(number).map(|hours| hours as f64);
    // 1.000 is a thousand in some countries, so it is refused here as it is for any whole number.
    let with_fraction = number
        .parse::<f64>()
        .ok()
        .filter(|hours| hours.fract() != 0.0);
    match whole.or(with_fraction) {
        Some(hours) if (0.1..=MAX_HOURS).contains(&hours) => Ok(hours),
        _ => {
            let most = with_commas(MAX_HOURS as u64);
            Err(Refusal(text!(
                "it takes 0.1 to {most} hours",
                "0.1~{most}시간 사이로 쓰세요"
            )))
        }
    }
}

pub(super) fn rounds(text: &str) -> Result<u64, Refusal> {
    let rounds = parsers::rounds(text)?;
    if rounds < MIN_ROUNDS {
        return Err(Refusal(text!(
            "a plan takes at least {MIN_ROUNDS} rounds",
            "계획에는 적어도 {MIN_ROUNDS}판이 필요합니다"
        )));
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
