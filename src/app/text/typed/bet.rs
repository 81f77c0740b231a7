//! A bet as people type it. The screen, plain mode, bots and `--bet` all read it here.

use super::keyboard::latin_keys;
use super::money::{Money, MoneyError};
use crate::game::GameError;
use crate::language::{Explain, Text, say};
use crate::model::Chips;
use crate::settings::typed::fold;

/// A bet, before the table's limits and the player's chips are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bet {
    Least,
    Most,
    Exactly(Chips),
}

impl Bet {
    /// The bet that `typed` makes if it is from `min` to `max`, or else what is wrong with it.
    pub fn read(typed: &str, min: Chips, max: Chips) -> Result<Self, Text> {
        let limits = GameError::BetLimits(min, max);
        match Self::parse(&fold(typed)) {
            Ok(bet) if (min..=max).contains(&bet.chips(min, max)) => Ok(bet),
            Err(Some(cause)) => Err(Text::new(|language| {
                let (cause, limits) = (cause.explain(language), limits.explain(language));
                say!(language, "{cause}, and {limits}", "{cause}. {limits}")
            })),
            _ => Err(Text::of(&limits)),
        }
    }

    pub fn chips(self, min: Chips, max: Chips) -> Chips {
        match self {
            Self::Least => min,
            Self::Most => max,
            Self::Exactly(chips) => chips,
        }
    }

    /// Fails with the cause, if there is more to say than what a bet is.
    fn parse(text: &str) -> Result<Self, Option<Text>> {
        match (text, latin_keys(text).as_str()) {
            ("최소", _) | (_, "min") => return Ok(Self::Least),
            ("최대" | "올인", _) | (_, "max" | "all" | "all in") => return Ok(Self::Most),
            _ => {}
        }
        let money = Money::read(text).map_err(MoneyError::cause)?;
        Ok(Self::Exactly(Chips::whole(money.amount)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    fn read(typed: &str) -> Result<Chips, String> {
        let (min, max) = (Chips::whole(5), Chips::whole(2_000));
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
