//! Why a flag's value won't do. Each follows the name of the flag and the value.

use std::ops::RangeInclusive;

use crate::app::text::rounded;
use crate::language::{Explain, Phrase, Text, say, text};
use crate::model::with_commas;

pub(crate) const NOT_A_LANGUAGE: Phrase = Phrase(
    "the languages are en and ko",
    "언어는 en과 ko 중에서 고르세요",
);
pub(crate) const NOT_ROUNDS: Phrase = Phrase(
    "it takes a whole number from 1 to 10^13, such as 10000000, 10_000_000 or 10M",
    "10000000, 10_000_000, 10M처럼 1~10^13 사이의 정수를 쓰세요",
);
pub(crate) const NOT_INDICES: Phrase =
    Phrase("it takes a whole number, or all", "정수 또는 all을 쓰세요");
pub(crate) const NOT_A_COUNT: Phrase = Phrase(
    "it takes a whole count, such as 2 or -1",
    "카운트는 2, -1처럼 정수로 쓰세요",
);

pub(crate) fn not_a_whole_number_in(range: RangeInclusive<u64>) -> Text {
    let least = with_commas(*range.start());
    let most = with_commas(*range.end());
    text!(
        "it takes a whole number from {least} to {most}",
        "{least}~{most} 사이의 정수를 쓰세요"
    )
}

pub(crate) fn not_seconds_in(range: RangeInclusive<f64>) -> Text {
    let least = range.start();
    let most = range.end();
    text!(
        "it takes {least} to {most} seconds",
        "{least}~{most}초 사이로 쓰세요"
    )
}

pub(crate) fn not_money_because(cause: Phrase) -> Text {
    Text::new(|language| {
        let cause = cause.explain(language);
        say!(
            language,
            "{cause}, and it takes a whole amount of 1 or more",
            "{cause}. 금액은 1 이상의 정수로 쓰세요"
        )
    })
}

/// It speaks of quotes because a shell turns an unquoted $50,000 into 0,000 or ,000.
pub(crate) fn not_money_up_to(most: u32) -> Text {
    let most = with_commas(most.into());
    text!(
        "it takes a whole amount from 1 to {most}, such as 50000 or 50k; one with a $ needs single quotes, as in '$50,000'",
        "50000, 50k처럼 1~{most} 사이의 정수 금액을 쓰세요. $를 붙이려면 '$50,000'처럼 작은따옴표로 감싸세요"
    )
}

/// It speaks of quotes because a shell turns an unquoted $25-$500 into 5-00.
pub(crate) const NOT_TABLE_BETS: Phrase = Phrase(
    "it takes the table's smallest bet and then its largest, as whole amounts: 25-500, or '$25-$500' in single quotes",
    "25-500처럼 테이블의 최소 베팅, 최대 베팅 순서로 정수를 쓰세요. $를 붙이려면 '$25-$500'처럼 작은따옴표로 감싸세요",
);
pub(crate) const SMALLEST_BET_IS_ZERO: Phrase = Phrase(
    "the smallest bet is at least 1; to sit rounds out, use --enter",
    "최소 베팅은 1 이상이어야 합니다. 베팅하지 않고 지켜보려면 --enter를 쓰세요",
);
pub(crate) const NOT_A_CHANCE: Phrase = Phrase(
    "it takes a chance above 0% and below 100%, such as 5%",
    "5%처럼 0%보다 크고 100%보다 작은 확률을 쓰세요",
);

pub(crate) fn percentage_or_share(number: f64) -> Text {
    let percent = rounded(100.0 * number, 6);
    text!(
        "that could mean {number}% or {percent}%; write it with the sign",
        "{number}%인지 {percent}%인지 알 수 없습니다. %를 붙여 쓰세요"
    )
}

pub(crate) fn not_hours_in(range: RangeInclusive<f64>) -> Text {
    let least = range.start();
    let most = with_commas(*range.end() as u64);
    text!(
        "it takes {least} to {most} hours",
        "{least}~{most}시간 사이로 쓰세요"
    )
}

pub(crate) fn too_few_rounds(least: u64) -> Text {
    text!(
        "a plan takes at least {least} rounds",
        "계획을 세우려면 적어도 {least}판이 필요합니다"
    )
}
