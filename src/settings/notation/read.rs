//! The kinds of value that a setting can have: read from folded text, and written as TOML.

use std::ops::RangeInclusive;

use itertools::Itertools;
use strum::IntoEnumIterator;

use crate::language::Text;
use crate::model::{DeckPlan, Outcome, Points, Rank, Ratio, Score, greatest_common_divisor};
use crate::rule::{Buster, LuckyLadies, LuckyLucky, PerfectPairs, SideBet, TwentyOnePlusThree};
use crate::settings::typed::{fold, is_control, parse_whole};
use crate::settings::values::{DoubleOn, HoleCard, SurrenderRule};

/// The side bets that any table can be given by name.
pub(crate) const SIDE_BETS: [&dyn SideBet; 5] = [
    &PerfectPairs,
    &TwentyOnePlusThree,
    &LuckyLucky,
    &LuckyLadies,
    &Buster,
];

/// The longest description, in characters.
const MAX_DESCRIPTION: usize = 500;

pub(in crate::settings) const HOLE_CARDS: &[(&str, HoleCard)] = &[
    ("peek", HoleCard::Peek),
    ("none", HoleCard::None),
    ("obo", HoleCard::OriginalBetsOnly),
    ("exposed", HoleCard::Exposed),
];
pub(in crate::settings) const SURRENDERS: &[(&str, SurrenderRule)] = &[
    ("none", SurrenderRule::None),
    ("late", SurrenderRule::Late),
    ("early", SurrenderRule::Early),
    ("early-10", SurrenderRule::EarlyExceptAce),
];
pub(in crate::settings) const WINNERS: &[(&str, Outcome)] = &[
    ("push", Outcome::Push),
    ("dealer", Outcome::Lose),
    ("player", Outcome::Win),
];

pub(in crate::settings) fn string(text: impl ToString) -> String {
    toml::Value::from(text.to_string()).to_string()
}

pub(in crate::settings) fn list_of(items: impl Iterator<Item = impl ToString>) -> String {
    format!("[{}]", items.map(string).join(", "))
}

pub(in crate::settings) fn word_for<T: PartialEq>(choice: T, choices: &[(&str, T)]) -> String {
    choices
        .iter()
        .filter(|(_, other)| *other == choice)
        .map(|(word, _)| string(word))
        .collect()
}

/// A description on one line.
pub(in crate::settings) fn description(written: &str) -> Option<Text> {
    let line = written.split_ascii_whitespace().join(" ");
    (line.chars().count() <= MAX_DESCRIPTION && !line.chars().any(is_control))
        .then(|| Text::new(|_| line.clone()))
}

pub(in crate::settings) fn decks(text: &str, deck: DeckPlan) -> Option<DeckPlan> {
    if text == "infinite" {
        Some(deck.infinite())
    } else {
        Some(deck.with_decks(number(text, 1..=DeckPlan::MAX_DECKS)?))
    }
}

/// The one of `bets` that is called `name`, in any letter case and with any hyphens or spaces.
pub(crate) fn side_bet_named<'b>(name: &str, bets: &[&'b dyn SideBet]) -> Option<&'b dyn SideBet> {
    let plain = |name: &str| fold(name).replace(['_', '-', ' '], "");
    bets.iter()
        .copied()
        .find(|bet| plain(bet.name()) == plain(name))
}

/// The bets that `text` names, among ours and the game's `own`.
pub(in crate::settings) fn side_bets(
    text: &str,
    own: &[&'static dyn SideBet],
) -> Option<Vec<&'static dyn SideBet>> {
    let known = [own, &SIDE_BETS].concat();
    let find = |name: &str| side_bet_named(name, &known);
    let names = unbracketed(text)
        .split(',')
        .map(|name| name.trim().trim_matches(['"', '\'']))
        .filter(|name| !name.is_empty());
    let bets: Vec<_> = names
        .map(find)
        .collect::<Option<_>>()
        .or_else(|| list(text).map(find).collect())?;
    bets.iter()
        .map(|bet| bet.name())
        .all_unique()
        .then_some(bets)
}

pub(in crate::settings) fn one_of<T: Copy>(text: &str, choices: &[(&str, T)]) -> Option<T> {
    choices
        .iter()
        .find(|(word, _)| *word == text.replace(['_', ' '], "-"))
        .map(|&(_, choice)| choice)
}

pub(in crate::settings) fn switch(text: &str) -> Option<bool> {
    match text {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}

pub(in crate::settings) fn number<T: TryFrom<u64> + PartialOrd>(
    text: &str,
    range: RangeInclusive<T>,
) -> Option<T> {
    T::try_from(parse_whole(text.trim())?)
        .ok()
        .filter(|number| range.contains(number))
}

/// `0.75` or `75%`.
pub(in crate::settings) fn penetration(text: &str) -> Option<f64> {
    let share = match text.strip_suffix('%') {
        Some(percent) => percent.trim().parse::<f64>().ok()? / 100.0,
        None => text.parse().ok()?,
    };
    (0.0..=DeckPlan::MAX_PENETRATION)
        .contains(&share)
        .then_some(share.abs())
}

/// `deck` with every rank but those that `text` lists.
pub(in crate::settings) fn without_ranks(text: &str, deck: DeckPlan) -> Option<DeckPlan> {
    list(text).try_fold(deck.with_every_rank(), |deck, rank| {
        Some(deck.without(rank.parse().ok()?))
    })
}

pub(in crate::settings) fn removed_ranks(deck: DeckPlan) -> String {
    list_of(Rank::iter().filter(|&rank| !deck.holds(rank)))
}

pub(in crate::settings) fn points_text(points: Points) -> String {
    let (low, high) = (points.low(), points.high());
    if low == high {
        low.to_string()
    } else {
        format!("[{low}, {high}]")
    }
}

pub(in crate::settings) fn points(text: &str) -> Option<Points> {
    let numbers: Vec<u8> = list(text)
        .map(|item| number(item, 1..=Points::MAX))
        .collect::<Option<_>>()?;
    match numbers[..] {
        [only] => Some(Points::fixed(only)),
        [one, other] => Some(Points::either(one, other)),
        _ => None,
    }
}

/// `3:2`, `3/2`, `3 to 2` or `1.5`.
pub(in crate::settings) fn ratio(text: &str) -> Option<Ratio> {
    let sides = [":", "/", " to "]
        .into_iter()
        .find_map(|mark| text.split_once(mark));
    let (paid, staked) = sides.unwrap_or((text, "1"));
    let ((paid, paid_scale), (staked, staked_scale)) = (decimal(paid)?, decimal(staked)?);
    let (paid, staked) = (
        paid.checked_mul(staked_scale)?,
        staked.checked_mul(paid_scale)?,
    );
    let common = greatest_common_divisor(paid, staked);
    (staked > 0).then(|| {
        Some(Ratio::wins(
            (paid / common).try_into().ok()?,
            (staked / common).try_into().ok()?,
        ))
    })?
}

pub(in crate::settings) fn double_on(text: &str) -> Option<DoubleOn> {
    let (low, high) = text.split_once(['-', '–', '~']).unwrap_or((text, text));
    let total = |text| number(text, 2..=*Score::TARGETS.end());
    match text {
        "any" => Some(DoubleOn::Any),
        "never" => Some(DoubleOn::Never),
        _ => Some(total(low)?..=total(high)?)
            .filter(|totals| !totals.is_empty())
            .map(DoubleOn::Totals),
    }
}

pub(in crate::settings) fn double_on_text(double_on: &DoubleOn) -> String {
    match double_on {
        DoubleOn::Any => string("any"),
        DoubleOn::Never => string("never"),
        DoubleOn::Totals(totals) => string(format!("{}-{}", totals.start(), totals.end())),
    }
}

/// The items of `["a", "b"]`, where the brackets and the quotes are optional.
fn list(text: &str) -> impl Iterator<Item = &str> {
    unbracketed(text)
        .split([',', ' '])
        .filter(|item| !item.is_empty())
        .map(|item| item.trim_matches(['"', '\'']))
}

fn unbracketed(text: &str) -> &str {
    text.strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
        .unwrap_or(text)
}

/// A decimal number as its digits and the power of ten that divides them.
fn decimal(text: &str) -> Option<(u64, u64)> {
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    Some((
        [whole, fraction].iter().join("").parse().ok()?,
        10_u64.checked_pow(fraction.len().try_into().ok()?)?,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ratio_is_exact_however_it_is_written() {
        for text in ["6:5", "6/5", "6 to 5", "1.2", "1.20:1", " 12 : 10 "] {
            assert_eq!(
                ratio(text).map(|ratio| ratio.to_string()),
                Some("6:5".to_owned()),
                "{text}"
            );
        }
        for junk in [
            "3:0",
            "0:0",
            "-3:2",
            "3:",
            "1e9",
            "nan",
            "3:2:1",
            ".",
            "99999999999:1",
        ] {
            assert_eq!(ratio(junk), None, "{junk}");
        }
    }
}
