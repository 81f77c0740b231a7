//! Bets sized by the count.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

#[cfg(feature = "cli")]
use super::Ramp;
use crate::language::{Explain, Language, explained_error, say};
use crate::settings::typed::{fold, parse_whole, quoted};

pub(crate) const MAX_UNITS: u32 = 1_000;
/// Where a spread starts whose lowest bet is over 1. No published system counts so low.
pub(crate) const BELOW_ANY_COUNT: i32 = -999;

/// How many units to bet at each true count. It parses from `count:units` steps, such as
/// `1:1,2:4,4:8`, and displays as them. Each step holds from its count up to the next, and 0 units
/// sit the round out. Below them all the bet is 1, unless the lowest step bets 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread(pub(super) Vec<BetStep>);

/// From this true `count` up, the bet is this many `units`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BetStep {
    pub count: i32,
    pub units: u32,
}

impl Spread {
    pub(crate) fn units(&self, true_count: i32) -> u32 {
        match self.0.iter().rfind(|step| true_count >= step.count) {
            Some(step) => step.units,
            None => self.0.first().map_or(1, |lowest| lowest.units.min(1)),
        }
    }

    /// The same bets, with the one below the first step spelled out.
    #[cfg(feature = "cli")]
    pub(crate) fn whole_ramp(&self) -> Ramp {
        let mut ramp = Ramp::starting_with(self.units(BELOW_ANY_COUNT));
        for step in self.0.iter().filter(|step| step.count > BELOW_ANY_COUNT) {
            ramp.step_to(step.count, step.units);
        }
        ramp
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut steps = self
            .0
            .iter()
            .map(|step| format!("{}:{}", step.count, step.units));
        f.pad(&steps.join(","))
    }
}

/// The step of a [`Spread`] that couldn't be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpreadError(String);

impl FromStr for Spread {
    type Err = SpreadError;

    fn from_str(text: &str) -> Result<Self, SpreadError> {
        let mut steps: Vec<BetStep> = Vec::new();
        for typed in fold(text).split(',') {
            let is_new = |step: &BetStep| steps.iter().all(|other| other.count != step.count);
            match read_step(typed).filter(is_new) {
                Some(step) => steps.push(step),
                None => return Err(SpreadError(typed.to_owned())),
            }
        }
        steps.sort_unstable_by_key(|step| step.count);
        Ok(Self(steps))
    }
}

fn read_step(typed: &str) -> Option<BetStep> {
    let (count, units) = typed.split_once(':')?;
    let step = BetStep {
        count: count.trim().parse().ok()?,
        units: parse_whole(units.trim())?.try_into().ok()?,
    };
    (step.units <= MAX_UNITS).then_some(step)
}

impl Explain for SpreadError {
    fn explain(&self, language: Language) -> String {
        let step = quoted(&self.0);
        say!(
            language,
            "bad step {step}: a spread is like 1:1,2:4,4:8, with each count once and 0 to {MAX_UNITS} units",
            "잘못된 단계입니다({step}). 스프레드는 1:1,2:4,4:8처럼 쓰세요. 같은 카운트는 한 번만 쓸 수 있고, 베팅은 0~{MAX_UNITS}유닛입니다",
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
        assert_eq!(
            [-3, 1, 2, 3, 4, 20].map(|count| spread.units(count)),
            [1, 1, 4, 4, 8, 8]
        );
        let units =
            |text: &str| [-5, 0, 1].map(|count| text.parse::<Spread>().unwrap().units(count));
        assert_eq!(
            [units("0:0,1:5"), units("-5:2,0:0")],
            [[0, 0, 5], [2, 0, 0]]
        );
    }

    #[test]
    fn a_bad_step_is_named() {
        for (text, step) in [
            ("1:1001", "1:1001"),
            ("1:1,1:2", "1:2"),
            ("2", "2"),
            ("", ""),
            ("1:1,x:2", "x:2"),
        ] {
            assert_eq!(text.parse::<Spread>(), Err(SpreadError(step.to_owned())));
        }
    }
}
