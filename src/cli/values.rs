//! Reading the values of flags.

use std::num::NonZeroUsize;

use super::Failure;
use crate::language::{Language, Text};
use crate::notation::{fold, parse_whole, quoted};
use crate::rule::Rule;
use crate::table::Chips;

const MAX_ROUNDS: u64 = 10_000_000_000_000;
const MAX_THREADS: usize = 1_024;

pub(super) fn language(text: &str) -> Result<Language, &'static str> {
    text.parse().map_err(|_| "the languages are en and ko")
}

pub(super) fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let threads = text.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= MAX_THREADS);
    threads.ok_or_else(|| format!("it takes 1 to {MAX_THREADS}"))
}

/// `10000000`, `10_000_000`, `10M`, `2.5k` or `1e7`.
pub(super) fn rounds(text: &str) -> Result<u64, &'static str> {
    let text = fold(text);
    let suffixes = [("k", "e3"), ("m", "e6"), ("b", "e9"), ("g", "e9"), ("t", "e12")];
    let scaled =
        suffixes.iter().find_map(|(suffix, power)| Some(format!("{}{power}", text.strip_suffix(suffix)?)));
    let scientific = scaled
        .or_else(|| text.contains('e').then(|| text.clone()))
        .and_then(|text| text.replace('_', "").parse::<f64>().ok());
    let rounds = scientific
        .filter(|rounds| rounds.fract() == 0.0)
        .map(|rounds| rounds as u64)
        .or_else(|| parse_whole(&text));
    rounds
        .filter(|rounds| (1..=MAX_ROUNDS).contains(rounds))
        .ok_or("it takes a whole number from 1 to 10^13, such as 10000000, 10_000_000 or 10M")
}

/// A `--bet` that the table of `rule` takes.
pub(super) fn bet(text: &str, rule: &dyn Rule) -> Result<Chips, Failure> {
    let bet = parse_whole(&fold(text)).and_then(|chips| chips.try_into().ok()).map(Chips::whole);
    // No table takes 0, so text that is no number gets the table's own refusal.
    let bet = bet.unwrap_or(Chips::ZERO);
    let refused = |why| Failure::usage(&about_flag(&format!("--bet {}", quoted(text)), &why));
    rule.limits().check_bet(bet).map(|()| bet).map_err(refused)
}

/// `why`, after the flag that it is about.
pub(super) fn about_flag(flag: &str, why: &impl crate::language::Explain) -> Text {
    Text::new(|language| format!("{flag}: {}", why.explain(language)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_are_read_in_every_form_up_to_the_limit() {
        for text in ["10000000", "10_000_000", "10,000,000", "10M", "10m", "0.01B", "1e7", "10_000k"] {
            assert_eq!(rounds(text), Ok(10_000_000), "{text}");
        }
        assert_eq!(rounds("10T"), Ok(MAX_ROUNDS));
        for junk in ["0", "-5", "-5M", "1.5", "11T", "1e99", "M", "", "infk", "1,5M"] {
            assert!(rounds(junk).is_err(), "{junk}");
        }
    }
}
