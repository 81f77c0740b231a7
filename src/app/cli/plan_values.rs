//! Reading the values of `plan`'s own flags.

use super::values::{self, Refusal};
use crate::app::typed::money::Money;
use crate::language::{Explain, Text, say, text};
use crate::model::with_commas;
use crate::settings::typed::{fold, parse_whole};

/// The most that an amount can be.
const MAX_MONEY: u32 = 4_000_000_000;
/// Fewer rounds than this don't even measure their own error.
const MIN_ROUNDS: u64 = 1_000;
/// More than a life at the tables.
const MAX_HOURS: f64 = 1_000_000.0;

/// A table's smallest and largest bet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TableBets {
    pub minimum: Money,
    pub maximum: Money,
}

pub(super) fn money(text: &str) -> Result<Money, Refusal> {
    match Money::read(text) {
        Ok(money) if (1..=MAX_MONEY).contains(&money.amount) => Ok(money),
        Err(Some(cause)) => Err(Refusal(Text::new(|language| {
            let cause = cause.explain(language);
            say!(
                language,
                "{cause}, and it takes a whole amount",
                "{cause}. 금액은 정수로 쓰세요"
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
    let ends = text.split_once(['-', '–', '~']);
    let Some((minimum, maximum)) = ends.filter(|(minimum, _)| !minimum.is_empty()) else {
        return Err(not_a_range());
    };
    if Money::read(minimum).is_ok_and(|money| money.amount == 0) {
        return Err(Refusal(text!(
            "the smallest bet is at least 1; to sit rounds out, use --enter",
            "최소 베팅은 1 이상입니다. 판을 쉬려면 --enter를 쓰세요"
        )));
    }
    let minimum = money(minimum)?;
    let maximum = money(maximum)?;
    if minimum.amount > maximum.amount {
        return Err(not_a_range());
    }
    Ok(TableBets { minimum, maximum })
}

fn not_a_range() -> Refusal {
    Refusal(text!(
        "it takes the table's smallest bet and then its largest, as in 25-500",
        "25-500처럼 테이블의 최소 베팅과 최대 베팅을 차례로 쓰세요"
    ))
}

/// `5%`, or without the sign `5` or `0.05`.
pub(super) fn risk(text: &str) -> Result<f64, Refusal> {
    let text = fold(text);
    let number = text.trim_end_matches('%').trim().parse::<f64>();
    let share = match number {
        Ok(percent) if text.ends_with('%') || percent >= 1.0 => percent / 100.0,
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
    match whole.or(number.parse().ok()) {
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
    let rounds = values::rounds(text)?;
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
        for junk in ["0", "100%", "-5%", "nan", "five", ""] {
            assert!(risk(junk).is_err(), "{junk}");
        }
    }
}
