//! `--spread`: the bets themselves, or a range to find them in.

use super::words;
use crate::app::cli::{Context, Failure};
use crate::language::Text;
use crate::maths::simulation::{ByCount, MAX_UNITS, Run, Simulator, Spread};
use crate::settings::typed::{fold, parse_whole, quoted};

/// The rounds of the trial that the bets in a range are chosen on.
const TRIAL_ROUNDS: u64 = 30_000_000;
/// A first step of this many units, with more steps after it, looks like an amount of money.
const LOOKS_LIKE_MONEY: u32 = 10;
/// Fewer rounds than this below a first step change no figure much.
const FEW_ROUNDS: f64 = 0.001;

pub(in crate::app::cli) enum SpreadChoice {
    Given(Spread),
    BestBetween { low: u32, high: u32 },
}

impl SpreadChoice {
    /// Steps have colons, as in `-1:0,2:4`. A range has none, as in `1-12`.
    pub fn read(text: &str) -> Result<Self, Failure> {
        let folded = fold(text);
        if !folded.contains(':')
            && let Some((low, high)) = folded.split_once(['-', '–', '~'])
        {
            return Self::range(low, high).ok_or_else(|| no_range(text));
        }
        match text.parse() {
            Ok(spread) => Ok(Self::Given(spread)),
            Err(error) => Err(Failure::about("--spread", &error)),
        }
    }

    /// The bets for a run with this `seed`. For a range, that takes a trial.
    pub fn spread(
        &self,
        context: &Context,
        simulator: &Simulator<'_>,
        seed: u64,
    ) -> Result<Spread, Failure> {
        match self {
            Self::Given(spread) => Ok(spread.clone()),
            Self::BestBetween { low, high } => {
                let run = Run {
                    rounds: TRIAL_ROUNDS,
                    // The trial has other cards, so that the bets can't fit the run's luck.
                    seed: !seed,
                    spread: None,
                };
                let trial = context.trial_run(|go_on| simulator.play(run, go_on))?;
                Ok(Spread::best(&trial.by_count.when_playing(), *low, *high))
            }
        }
    }

    fn range(low: &str, high: &str) -> Option<Self> {
        let units = |text: &str| u32::try_from(parse_whole(text.trim())?).ok();
        let low = units(low)?;
        let high = units(high)?;
        if low <= high && (1..=MAX_UNITS).contains(&high) {
            Some(Self::BestBetween { low, high })
        } else {
            None
        }
    }
}

fn no_range(text: &str) -> Failure {
    let flag = format!("--spread {}", quoted(text));
    Failure::about(&flag, &words::what_a_range_is())
}

/// Below its first step, a spread bets 1. That is meant in `1:2,2:4`, and hardly in `0:25,1:50`: nobody
/// raises a bet at the `starting_count`, or tenfold in the first step of several.
pub(in crate::app::cli) fn doubt_about_first_step(
    spread: &Spread,
    starting_count: f64,
    results: &ByCount,
) -> Option<Text> {
    let steps = spread.whole_ramp().0;
    let lowest_bet = steps[0].bet;
    let first_change = steps.get(1)?;
    let count = first_change.from?;
    let bet = first_change.bet;

    let raises_too_soon = bet > 1 && f64::from(count) <= starting_count;
    let looks_like_money = bet >= LOOKS_LIKE_MONEY && steps.len() > 2;
    if lowest_bet != 1 || !(raises_too_soon || looks_like_money) {
        return None;
    }
    let share = share_played_below(count, results);
    if share <= FEW_ROUNDS {
        return None;
    }
    Some(words::bet_one_unit_below(count, share, bet))
}

fn share_played_below(count: i32, results: &ByCount) -> f64 {
    let played = results.when_playing();
    let below = played.iter().filter(|at| at.true_count < count);
    below.map(|at| at.share).sum()
}
