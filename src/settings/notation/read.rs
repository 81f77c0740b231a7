//! Reads each kind of value. The text has been [`fold`](crate::settings::typed::fold)ed, unless it is a
//! description. `None` means that it isn't an allowed value.

use std::ops::RangeInclusive;
use std::str::FromStr;

use itertools::Itertools;

pub(crate) use super::ratio::ratio;
use crate::language::Text;
use crate::model::{DeckPlan, Points, Score};
use crate::rule::SideBet;
use crate::settings::side_bets::{SIDE_BETS, side_bet_named};
use crate::settings::typed::{is_control, parse_whole};
use crate::settings::values::DoubleOn;

/// The longest description, in characters.
const MAX_DESCRIPTION: usize = 500;

const QUOTES: [char; 2] = ['"', '\''];

/// `true` or `false`, or another way to say it.
pub(crate) fn switch(text: &str) -> Option<bool> {
    match text {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}

/// A variant of the enum `T`, by its name.
pub(crate) fn choice<T: FromStr>(text: &str) -> Option<T> {
    text.replace(['_', ' '], "-").parse().ok()
}

/// A whole number in the `allowed` range.
pub(crate) fn number<T: TryFrom<u64> + PartialOrd>(
    text: &str,
    allowed: RangeInclusive<T>,
) -> Option<T> {
    let number = parse_whole(text.trim())?;
    let number = T::try_from(number).ok()?;
    allowed.contains(&number).then_some(number)
}

/// A hand's total, up to the highest target that any game may have.
pub(crate) fn total(text: &str) -> Option<u8> {
    number(text, 2..=*Score::TARGETS.end())
}

/// A description, put on one line. It is the same in both languages.
pub(crate) fn description(written: &str) -> Option<Text> {
    let line = written.split_ascii_whitespace().join(" ");
    if line.chars().count() > MAX_DESCRIPTION || line.chars().any(is_control) {
        return None;
    }
    Some(Text::new(|_| line.clone()))
}

/// `deck` with the number of decks that `text` gives: `6` or `infinite`.
pub(crate) fn decks(text: &str, deck: DeckPlan) -> Option<DeckPlan> {
    if text == "infinite" {
        return Some(deck.infinite());
    }
    let decks = number(text, 1..=DeckPlan::MAX_DECKS)?;
    Some(deck.with_decks(decks))
}

/// `deck` with the penetration that `text` gives: `0.75` or `75%`.
pub(crate) fn penetration(text: &str, deck: DeckPlan) -> Option<DeckPlan> {
    let share: f64 = match text.strip_suffix('%') {
        Some(percent) => percent.trim().parse::<f64>().ok()? / 100.0,
        None => text.parse().ok()?,
    };
    if !(0.0..=DeckPlan::MAX_PENETRATION).contains(&share) {
        return None;
    }
    // -0 is in range, and would be written back with its sign.
    Some(deck.with_penetration(share.abs()))
}

/// `deck` with the number of burnt cards that `text` gives.
pub(crate) fn burn(text: &str, deck: DeckPlan) -> Option<DeckPlan> {
    let cards = number(text, 0..=DeckPlan::MAX_BURN)?;
    Some(deck.with_burn(cards))
}

/// `deck` with every rank but those that `text` lists.
pub(crate) fn removed_ranks(text: &str, deck: DeckPlan) -> Option<DeckPlan> {
    let mut deck = deck.with_every_rank();
    for item in list(text) {
        let rank = item.parse().ok()?;
        deck = deck.without(rank);
    }
    Some(deck)
}

/// `10` or `[1, 11]`.
pub(crate) fn points(text: &str) -> Option<Points> {
    let worth = |item| number(item, 1..=Points::MAX);
    match list(text)[..] {
        [only] => Some(Points::fixed(worth(only)?)),
        [one, other] => Some(Points::either(worth(one)?, worth(other)?)),
        _ => None,
    }
}

/// `any`, `never`, `9-11` or `11`.
pub(crate) fn double_on(text: &str) -> Option<DoubleOn> {
    match text {
        "any" => Some(DoubleOn::Any),
        "never" => Some(DoubleOn::Never),
        _ => Some(DoubleOn::Totals(totals(text)?)),
    }
}

fn totals(text: &str) -> Option<RangeInclusive<u8>> {
    let (low, high) = text.split_once(['-', '–', '~']).unwrap_or((text, text));
    let low = total(low)?;
    let high = total(high)?;
    (low <= high).then_some(low..=high)
}

/// The bets that `text` lists, each at most once, from the rule's `own` so far and the built-in ones.
pub(crate) fn side_bets(
    text: &str,
    own: &[&'static dyn SideBet],
) -> Option<Vec<&'static dyn SideBet>> {
    let known = [own, &SIDE_BETS].concat();
    // Commas alone are tried first, since a name may have a space in it.
    let bets = match bets_named(&list_by_commas(text), &known) {
        Some(bets) => bets,
        None => bets_named(&list(text), &known)?,
    };
    let are_all_different = bets.iter().map(|bet| bet.name()).all_unique();
    are_all_different.then_some(bets)
}

fn bets_named<'b>(names: &[&str], known: &[&'b dyn SideBet]) -> Option<Vec<&'b dyn SideBet>> {
    let mut bets = Vec::new();
    for name in names {
        bets.push(side_bet_named(name, known)?);
    }
    Some(bets)
}

/// The items of `["a", "b"]` or of `a b`: the brackets, the quotes and the commas are all optional.
fn list(text: &str) -> Vec<&str> {
    unbracketed(text)
        .split([',', ' '])
        .filter(|item| !item.is_empty())
        .map(|item| item.trim_matches(QUOTES))
        .collect()
}

/// Like [`list`], but a space doesn't end an item.
fn list_by_commas(text: &str) -> Vec<&str> {
    unbracketed(text)
        .split(',')
        .map(|item| item.trim().trim_matches(QUOTES))
        .filter(|item| !item.is_empty())
        .collect()
}

fn unbracketed(text: &str) -> &str {
    if let Some(opened) = text.strip_prefix('[')
        && let Some(inside) = opened.strip_suffix(']')
    {
        return inside;
    }
    text
}
