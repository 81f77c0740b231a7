//! Reading a setting's value from folded text.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::notation::parse_whole;
use crate::rule::{Casino, HoleCard, Surrender};
use crate::table::{DeckPlan, Outcome, Points, Rank, Ratio};

pub(super) const HOLE_CARDS: &[(&str, HoleCard)] =
    &[("peek", HoleCard::Peek), ("none", HoleCard::None), ("exposed", HoleCard::Exposed)];
pub(super) const SURRENDERS: &[(&str, Surrender)] =
    &[("none", Surrender::None), ("late", Surrender::Late), ("early", Surrender::Early)];
pub(super) const TIES: &[(&str, Outcome)] =
    &[("push", Outcome::Push), ("dealer", Outcome::Lose), ("player", Outcome::Win)];

pub(super) fn one_of<T: Copy>(text: &str, choices: &[(&str, T)]) -> Option<T> {
    choices.iter().find(|(word, _)| *word == text).map(|&(_, choice)| choice)
}

pub(super) fn switch(text: &str) -> Option<bool> {
    match text {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}

pub(super) fn number<T: TryFrom<u64> + PartialOrd>(text: &str, range: RangeInclusive<T>) -> Option<T> {
    T::try_from(parse_whole(text.trim())?).ok().filter(|number| range.contains(number))
}

/// `0.75` or `75%`.
pub(super) fn penetration(text: &str) -> Option<f64> {
    let share = match text.strip_suffix('%') {
        Some(percent) => percent.trim().parse::<f64>().ok()? / 100.0,
        None => text.parse().ok()?,
    };
    (0.0..=DeckPlan::MAX_PENETRATION).contains(&share).then_some(share.abs())
}

pub(super) fn ranks(text: &str) -> Option<Vec<Rank>> {
    list(text).map(|rank| rank.parse().ok()).collect()
}

pub(super) fn points(text: &str) -> Option<Points> {
    let numbers: Vec<u8> = list(text).map(|item| number(item, 1..=Points::MAX)).collect::<Option<_>>()?;
    match numbers[..] {
        [only] => Some(Points::fixed(only)),
        [one, other] => Some(Points::either(one, other)),
        _ => None,
    }
}

/// `3:2`, `3/2`, `3 to 2` or `1.5`.
pub(super) fn ratio(text: &str) -> Option<Ratio> {
    let sides = [":", "/", " to "].into_iter().find_map(|mark| text.split_once(mark));
    let (paid, staked) = sides.unwrap_or((text, "1"));
    let ((paid, paid_scale), (staked, staked_scale)) = (decimal(paid)?, decimal(staked)?);
    let (paid, staked) = (paid.checked_mul(staked_scale)?, staked.checked_mul(paid_scale)?);
    let common = greatest_common_divisor(paid, staked);
    (staked > 0)
        .then(|| Some(Ratio::wins((paid / common).try_into().ok()?, (staked / common).try_into().ok()?)))?
}

/// The scores that may double, or `Some(None)` for never.
pub(super) fn double_on(text: &str) -> Option<Option<RangeInclusive<u8>>> {
    let (low, high) = text.split_once(['-', '–', '~']).unwrap_or((text, text));
    match text {
        "any" => Some(Some(Casino::ANY_SCORE)),
        "never" => Some(None),
        _ => Some(number(low, 2..=21)?..=number(high, 2..=21)?).filter(|scores| !scores.is_empty()).map(Some),
    }
}

/// The items of `["a", "b"]`, where the brackets and the quotes are optional.
fn list(text: &str) -> impl Iterator<Item = &str> {
    let inner = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    inner.split([',', ' ']).filter(|item| !item.is_empty()).map(|item| item.trim_matches(['"', '\'']))
}

/// A decimal number as its digits and the power of ten that divides them.
fn decimal(text: &str) -> Option<(u64, u64)> {
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    Some((
        [whole, fraction].iter().join("").parse().ok()?,
        10_u64.checked_pow(fraction.len().try_into().ok()?)?,
    ))
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ratio_is_exact_however_it_is_written() {
        for text in ["6:5", "6/5", "6 to 5", "1.2", "1.20:1", " 12 : 10 "] {
            assert_eq!(ratio(text).map(|ratio| ratio.to_string()), Some("6:5".to_owned()), "{text}");
        }
        for junk in ["3:0", "0:0", "-3:2", "3:", "1e9", "nan", "3:2:1", ".", "99999999999:1"] {
            assert_eq!(ratio(junk), None, "{junk}");
        }
    }
}
