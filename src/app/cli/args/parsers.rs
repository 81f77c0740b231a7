//! Reading the values of flags.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use crate::app::teach::drills::Syllabus;
use crate::language::{Explain, Language, Text, explained_error, text};
use crate::model::{Chips, with_commas};
use crate::settings::typed::{fold, parse_whole};

const MAX_ROUNDS: u64 = 10_000_000_000_000;
const MAX_CHIPS: u64 = 1_000_000_000;

/// Why a flag's value won't do.
#[derive(Debug, PartialEq)]
pub(super) struct Refusal(pub Text);

impl Explain for Refusal {
    fn explain(&self, language: Language) -> String {
        self.0.explain(language)
    }
}

explained_error!(Refusal);

pub(super) fn language(text: &str) -> Result<Language, Refusal> {
    text.parse().map_err(|_| {
        Refusal(text!(
            "the languages are en and ko",
            "언어는 en 또는 ko입니다"
        ))
    })
}

/// A reader of whole numbers in `range`, in any of their spellings.
pub(super) fn whole(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, Refusal> + Clone {
    move |text| {
        let [least, most] = [range.start(), range.end()].map(|&end| with_commas(end));
        let why = || {
            Refusal(text!(
                "it takes a whole number from {least} to {most}",
                "{least}~{most} 사이의 정수를 쓰세요"
            ))
        };
        parse_whole(&fold(text))
            .filter(|number| range.contains(number))
            .ok_or_else(why)
    }
}

pub(super) fn seed(text: &str) -> Result<u64, Refusal> {
    whole(0..=u64::MAX)(text)
}

pub(super) fn threads(text: &str) -> Result<NonZeroUsize, Refusal> {
    whole(1..=1_024)(text).map(|threads| NonZeroUsize::MIN.saturating_add(threads as usize - 1))
}

pub(super) fn rounds(text: &str) -> Result<u64, Refusal> {
    let why = |_| {
        text!(
            "it takes a whole number from 1 to 10^13, such as 10000000, 10_000_000 or 10M",
            "10000000, 10_000_000, 10M처럼 1~10^13 사이의 정수를 쓰세요"
        )
    };
    whole(1..=MAX_ROUNDS)(text).map_err(why).map_err(Refusal)
}

pub(super) fn chips(text: &str) -> Result<Chips, Refusal> {
    whole(1..=MAX_CHIPS)(text).map(|chips| Chips::whole(chips as u32))
}

/// What a player may hold in the middle of a game, which can be part of a chip.
pub(super) fn held_chips(text: &str) -> Result<Chips, Refusal> {
    let (units, cents) = text
        .split_once('.')
        .filter(|(_, cents)| cents.len() <= 2)
        .unwrap_or((text, ""));
    let cents = format!("{cents:0<2}").parse::<u8>().ok();
    let exact = whole(0..=u32::MAX.into())(if cents.is_some() { units } else { text })?;
    Ok(Chips::from_hundredths(
        100 * exact as i64 + i64::from(cents.unwrap_or(0)),
    ))
}

/// A number of indices, or `all`.
pub(super) fn indices(text: &str) -> Result<usize, Refusal> {
    let number = if fold(text) == "all" {
        Some(u64::MAX)
    } else {
        parse_whole(&fold(text))
    };
    number
        .map(|number| number.try_into().unwrap_or(usize::MAX))
        .ok_or_else(|| {
            Refusal(text!(
                "it takes a whole number, or all",
                "정수 또는 all을 쓰세요"
            ))
        })
}

/// A count to enter or leave at, such as `+2` or `-1`.
pub(super) fn count(text: &str) -> Result<i32, Refusal> {
    let count = fold(text).replace('−', "-").parse().ok();
    count.ok_or_else(|| {
        Refusal(text!(
            "it takes a whole count, such as 2 or -1",
            "2, -1처럼 정수 카운트를 쓰세요"
        ))
    })
}

pub(super) fn pace(text: &str) -> Result<f64, Refusal> {
    let (least, most) = Syllabus::PACES.into_inner();
    let seconds = fold(text)
        .trim_end_matches('s')
        .parse()
        .ok()
        .filter(|seconds| Syllabus::PACES.contains(seconds));
    seconds.ok_or_else(|| {
        Refusal(text!(
            "it takes {least} to {most} seconds",
            "{least}~{most}초 사이로 쓰세요"
        ))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_are_read_in_every_form_up_to_the_limit() {
        for text in [
            "10000000",
            "10_000_000",
            "10,000,000",
            "10M",
            "10m",
            "0.01B",
            "1e7",
            "10_000k",
        ] {
            assert_eq!(rounds(text), Ok(10_000_000), "{text}");
        }
        assert_eq!(rounds("10T"), Ok(MAX_ROUNDS));
        for junk in [
            "0", "-5", "-5M", "1.5", "11T", "1e99", "M", "", "infk", "1,5M",
        ] {
            assert!(rounds(junk).is_err(), "{junk}");
        }
    }
}
