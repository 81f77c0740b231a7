//! Reading the values of flags. clap calls each of these with the text that was typed.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use super::words::refusals;
use crate::app::teach::Pace;
use crate::language::{Explain, Language, Text, explained_error};
use crate::model::Chips;
use crate::settings::typed::{fold, parse_whole};

const MAX_ROUNDS: u64 = 10_000_000_000_000;
const MAX_CHIPS: u64 = 1_000_000_000;
const MAX_THREADS: u64 = 1_024;

/// Why a flag's value won't do.
#[derive(Debug, PartialEq)]
pub(super) struct Refusal(Text);

impl Refusal {
    pub fn new(why: impl Explain) -> Self {
        Self(Text::of(&why))
    }
}

impl Explain for Refusal {
    fn explain(&self, language: Language) -> String {
        self.0.explain(language)
    }
}

explained_error!(Refusal);

pub(super) fn language(text: &str) -> Result<Language, Refusal> {
    text.parse()
        .map_err(|_| Refusal::new(refusals::NOT_A_LANGUAGE))
}

/// A parser of whole numbers in `range`, in any of their spellings.
pub(super) fn whole(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, Refusal> + Clone {
    move |text| whole_in(range.clone(), text)
}

fn whole_in(range: RangeInclusive<u64>, text: &str) -> Result<u64, Refusal> {
    match parse_whole(&fold(text)) {
        Some(number) if range.contains(&number) => Ok(number),
        _ => Err(Refusal::new(refusals::not_a_whole_number_in(range))),
    }
}

pub(super) fn seed(text: &str) -> Result<u64, Refusal> {
    whole_in(0..=u64::MAX, text)
}

pub(super) fn threads(text: &str) -> Result<NonZeroUsize, Refusal> {
    let threads = whole_in(1..=MAX_THREADS, text)?;
    Ok(NonZeroUsize::new(threads as usize).unwrap_or(NonZeroUsize::MIN))
}

pub(super) fn rounds(text: &str) -> Result<u64, Refusal> {
    whole_in(1..=MAX_ROUNDS, text).map_err(|_| Refusal::new(refusals::NOT_ROUNDS))
}

pub(super) fn chips(text: &str) -> Result<Chips, Refusal> {
    let chips = whole_in(1..=MAX_CHIPS, text)?;
    Ok(Chips::whole(chips as u32))
}

/// What a player may hold in the middle of a game, which can be part of a chip, as in `12.5`.
pub(super) fn held_chips(text: &str) -> Result<Chips, Refusal> {
    if let Some((units, decimals)) = text.split_once('.')
        && let Some(part) = part_of_a_chip(decimals)
    {
        return Ok(whole_chips(units)? + part);
    }
    whole_chips(text)
}

fn whole_chips(text: &str) -> Result<Chips, Refusal> {
    let chips = whole_in(0..=u32::MAX.into(), text)?;
    Ok(Chips::whole(chips as u32))
}

/// What the digits after the point come to: `5` is 50 hundredths.
fn part_of_a_chip(decimals: &str) -> Option<Chips> {
    if decimals.len() > 2 {
        return None;
    }
    let hundredths: u8 = format!("{decimals:0<2}").parse().ok()?;
    Some(Chips::from_hundredths(hundredths.into()))
}

/// A number of indices, or `all`.
pub(super) fn indices(text: &str) -> Result<usize, Refusal> {
    let text = fold(text);
    if text == "all" {
        return Ok(usize::MAX);
    }
    match parse_whole(&text) {
        Some(number) => Ok(number.try_into().unwrap_or(usize::MAX)),
        None => Err(Refusal::new(refusals::NOT_INDICES)),
    }
}

/// A count to enter or leave at, such as `+2` or `-1`.
pub(super) fn count(text: &str) -> Result<i32, Refusal> {
    let text = fold(text).replace('−', "-");
    text.parse()
        .map_err(|_| Refusal::new(refusals::NOT_A_COUNT))
}

/// Seconds, as in `0.5` or `2s`.
pub(super) fn pace(text: &str) -> Result<f64, Refusal> {
    match fold(text).trim_end_matches('s').parse() {
        Ok(seconds) if Pace::SECONDS.contains(&seconds) => Ok(seconds),
        _ => Err(Refusal::new(refusals::not_seconds_in(Pace::SECONDS))),
    }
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
