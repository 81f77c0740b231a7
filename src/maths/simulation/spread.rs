//! Bets sized by the count.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::{AtCount, ByCount};
use crate::language::{Explain, Language, explained_error, say};
use crate::settings::typed::{fold, parse_whole, quoted};

pub(crate) const MAX_UNITS: u32 = 1_000;
/// Counts rarer than this are too noisy to size a bet by, so they join their neighbours.
const RARE: f64 = 0.002;

/// How many units to bet at each true count. It parses from `count:units` steps, such as
/// `1:1,2:4,4:8`, and displays as them. Each step holds from its count up to the next, and 0 units
/// sit the round out. Below them all the bet is 1, unless the lowest step is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread(Vec<(i32, u32)>);

impl Spread {
    /// The rising ramp from `low` to `high` units with the best SCORE on `results`. If no ramp wins,
    /// it is the one that loses least.
    pub fn best(results: &ByCount, low: u32, high: u32) -> Self {
        let (low, high) = (low.min(high).min(MAX_UNITS), low.max(high).min(MAX_UNITS));
        let common = results
            .iter()
            .filter(|at| at.share >= RARE)
            .map(|at| at.true_count)
            .minmax()
            .into_option();
        let counts = common.map_or_else(Vec::new, |(lowest, highest)| {
            results.within(lowest, highest).iter().collect()
        });
        // The best bet at each count is in proportion to its edge over its variance. Only the proportion is to be found.
        let ramp = |scale: f64| {
            let bets = counts.iter().map(|at| {
                (scale * at.player_ev / at.square)
                    .round()
                    .clamp(low.into(), high.into()) as u32
            });
            let rising = |highest: &mut u32, bet: u32| {
                *highest = bet.max(*highest);
                Some(*highest)
            };
            bets.scan(low, rising).collect_vec()
        };
        let ramps = (0..700).map(|step| ramp(1.02_f64.powi(step) * 10.0));
        let best = ramps
            .max_by(|a, b| merit(&counts, a).total_cmp(&merit(&counts, b)))
            .unwrap_or_default();
        let mut steps = counts
            .iter()
            .map(|at| at.true_count)
            .zip(best)
            .dedup_by(|a, b| a.1 == b.1)
            .collect_vec();
        match steps[..] {
            [] => steps.push((0, low)),
            [(_, 1), _, ..] => drop(steps.remove(0)),
            [(_, 0), (next, _), ..] => steps[0].0 = next - 1,
            [(_, 2..), ..] => steps[0].0 = BELOW_ANY_COUNT,
            _ => {}
        }
        Self(steps)
    }

    pub(crate) fn units(&self, true_count: i32) -> u32 {
        let below = self.0.first().map_or(1, |&(_, units)| units.min(1));
        self.0
            .iter()
            .rfind(|&&(from, _)| true_count >= from)
            .map_or(below, |&(_, units)| units)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn steps(&self) -> &[(i32, u32)] {
        &self.0
    }
}

/// Where a ramp starts whose lowest bet is over 1. No published system counts so low.
const BELOW_ANY_COUNT: i32 = -999;

/// The mean over the standard deviation, which SCORE is the square of, or else the mean of a losing ramp.
fn merit(counts: &[AtCount], bets: &[u32]) -> f64 {
    let sum = |figure: fn(&AtCount, f64) -> f64| {
        counts
            .iter()
            .zip(bets)
            .map(|(at, &bet)| at.share * figure(at, bet.into()))
            .sum::<f64>()
    };
    let mean = sum(|at, bet| bet * at.player_ev);
    if mean > 0.0 {
        mean / sum(|at, bet| bet * bet * at.square).sqrt()
    } else {
        mean
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(
            &self
                .0
                .iter()
                .map(|(count, units)| format!("{count}:{units}"))
                .join(","),
        )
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
            let read = step.split_once(':').and_then(|(count, units)| {
                Some((
                    count.trim().parse().ok()?,
                    parse_whole(units.trim())?.try_into().ok()?,
                ))
            });
            let fits = |(count, units): &(i32, u32)| {
                *units <= MAX_UNITS && steps.iter().all(|(other, _)| other != count)
            };
            steps.push(
                read.filter(fits)
                    .ok_or_else(|| SpreadError(step.to_owned()))?,
            );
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
            "bad step {step}: a spread is like 1:1,2:4,4:8, with each count once and 0 to {MAX_UNITS} units",
            "잘못된 단계 {step}: 스프레드는 1:1,2:4,4:8처럼 쓰며, 카운트는 한 번씩만, 유닛은 0~{MAX_UNITS}입니다",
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
