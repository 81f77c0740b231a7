//! A bet as people type it. The screen, plain mode, JSON and `--bet` all read it here.

use super::hangul::latin_keys;
use super::money::{Money, MoneyError};
use crate::app::text::words;
use crate::game::GameError;
use crate::language::Text;
use crate::model::Chips;
use crate::settings::typed::fold;

/// A bet, before the table's limits and the player's chips are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bet {
    Least,
    Most,
    Exactly(Chips),
}

const WORDS_FOR_LEAST: [&str; 2] = ["min", "최소"];
const WORDS_FOR_MOST: [&str; 5] = ["max", "all", "all in", "최대", "올인"];

impl Bet {
    /// The bet that `typed` makes if it is from `min` to `max`, or else what is wrong with it.
    pub fn read(typed: &str, min: Chips, max: Chips) -> Result<Self, Text> {
        let limits = GameError::BetLimits(min, max);
        match Self::parse(typed) {
            Ok(bet) if (min..=max).contains(&bet.chips(min, max)) => Ok(bet),
            Ok(_) => Err(Text::of(&limits)),
            Err(error) => match error.cause() {
                Some(cause) => Err(words::cause_and_limits(&cause, &limits)),
                None => Err(Text::of(&limits)),
            },
        }
    }

    /// What it comes to where the bets go from `min` to `max`.
    pub fn chips(self, min: Chips, max: Chips) -> Chips {
        match self {
            Self::Least => min,
            Self::Most => max,
            Self::Exactly(chips) => chips,
        }
    }

    /// Whether `typed` is the start of a word for a bet, as `ma` is of `max`.
    pub fn is_start_of_a_word(typed: &str) -> bool {
        let letters = fold(typed);
        let keys = latin_keys(&letters);
        let mut words = WORDS_FOR_LEAST.iter().chain(&WORDS_FOR_MOST);
        words.any(|word| word.starts_with(&letters) || word.starts_with(&keys))
    }

    fn parse(typed: &str) -> Result<Self, MoneyError> {
        // Comparing keys finds a word whichever layout it was typed with.
        let keys = latin_keys(&fold(typed));
        let is_typed = |word: &&str| latin_keys(word) == keys;
        if WORDS_FOR_LEAST.iter().any(is_typed) {
            return Ok(Self::Least);
        }
        if WORDS_FOR_MOST.iter().any(is_typed) {
            return Ok(Self::Most);
        }
        let money = Money::read(typed)?;
        Ok(Self::Exactly(Chips::whole(money.amount)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{Explain, Language};

    fn read(typed: &str) -> Result<Chips, String> {
        let min = Chips::whole(5);
        let max = Chips::whole(2_000);
        Bet::read(typed, min, max)
            .map(|bet| bet.chips(min, max))
            .map_err(|why| why.explain(Language::English))
    }

    #[test]
    fn every_usual_spelling_is_the_bet_that_was_meant() {
        let spellings = [
            ("25.00", 25),
            ("$25", 25),
            ("25칩", 25),
            ("1,000", 1_000),
            ("1K", 1_000),
            ("min", 5),
            ("ALL", 2_000),
            ("ㅡㅁㅌ", 2_000),
        ];
        for (typed, chips) in spellings {
            assert_eq!(read(typed), Ok(Chips::whole(chips)), "{typed}");
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        for (typed, cause) in [
            ("12.5", "fraction"),
            ("-50", "negative"),
            ("1e2", "exponent"),
            ("4", "5 to 2,000"),
            ("2 5", "whole number"),
        ] {
            assert!(read(typed).is_err_and(|why| why.contains(cause)), "{typed}");
        }
    }
}
