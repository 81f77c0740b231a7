//! Bets sized by the count.

use std::str::FromStr;

use crate::language::{Explain, Language, explained_error, say};
use crate::notation::{fold, quoted};

const MAX_UNITS: u32 = 1_000;

/// How many units to bet at each Hi-Lo true count. It parses from `count:units` steps, such as
/// `1:1,2:4,4:8`. Each step holds from its count up to the next, and below them all the bet is 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread(Vec<(i32, u32)>);

impl Spread {
    pub(super) fn units(&self, true_count: f64) -> u32 {
        self.0.iter().rfind(|&&(from, _)| true_count >= f64::from(from)).map_or(1, |&(_, units)| units)
    }
}

/// The step of a [`Spread`] that couldn't be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpreadError(String);

impl FromStr for Spread {
    type Err = SpreadError;

    fn from_str(text: &str) -> Result<Self, SpreadError> {
        let mut steps: Vec<(i32, u32)> = Vec::new();
        for step in fold(text).split(',') {
            let read = step
                .split_once(':')
                .and_then(|(count, units)| Some((count.trim().parse().ok()?, units.trim().parse().ok()?)));
            let fits = |(count, units): &(i32, u32)| {
                (1..=MAX_UNITS).contains(units) && steps.iter().all(|(other, _)| other != count)
            };
            steps.push(read.filter(fits).ok_or_else(|| SpreadError(step.to_owned()))?);
        }
        steps.sort_unstable();
        Ok(Self(steps))
    }
}

impl Explain for SpreadError {
    fn explain(&self, language: Language) -> String {
        let step = quoted(&self.0);
        say!(
            language,
            "bad step {step}: a spread is like 1:1,2:4,4:8, with each count once and 1 to {MAX_UNITS} units",
            "잘못된 단계 {step}: 스프레드는 1:1,2:4,4:8처럼 쓰며, 카운트는 한 번씩만, 유닛은 1~{MAX_UNITS}입니다",
        )
    }
}

explained_error!(SpreadError);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_step_holds_from_its_count_up() {
        let spread: Spread = "4:8, 2:4".parse().unwrap();
        assert_eq!([-3.0, 1.99, 2.0, 3.9, 4.0, 20.0].map(|count| spread.units(count)), [1, 1, 4, 4, 8, 8]);
    }

    #[test]
    fn a_bad_step_is_named() {
        for (text, step) in [("1:0", "1:0"), ("1:1,1:2", "1:2"), ("2", "2"), ("", ""), ("1:1,x:2", "x:2")] {
            assert_eq!(text.parse::<Spread>(), Err(SpreadError(step.to_owned())));
        }
    }
}
