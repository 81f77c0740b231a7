//! The bet at each true count that gives the best SCORE.
//!
//! The best bet at a count is in proportion to its edge over its mean square, so far as the smallest
//! and the largest bet allow. (The mean square is nearly the same as the variance.) Only that
//! proportion, the *multiplier*, is to be found. Bets are whole units, so SCORE jumps as the
//! multiplier grows, and the multipliers are simply tried in turn.
//!
//! `plan` has a finer search of the same kind. This one is kept, so that a seed keeps its spread.

use itertools::Itertools;

use super::spread::{BELOW_ANY_COUNT, BetStep, MAX_UNITS, Spread};
use super::{AtCount, ByCount};

/// Counts rarer than this are too noisy to size a bet by, so they join their neighbours.
const RARE: f64 = 0.002;
/// The first multiplier. It bets one unit on an edge of a tenth, and so the smallest bet on any real one.
const SMALLEST_MULTIPLIER: f64 = 10.0;
/// From one multiplier to the next. A bet of up to 50 units then moves by no more than one at a time.
const MULTIPLIER_STEP: f64 = 1.02;
/// That many steps make it a million times larger. The last bets 1,000 units, the most that there
/// can be, on an edge of a ten-thousandth, and so the largest bet on any that can be measured.
const MULTIPLIERS: i32 = 700;

impl Spread {
    /// The rising ramp from `low` to `high` units with the best SCORE on `results`. If no ramp wins,
    /// it is the one that loses least.
    pub fn best(results: &ByCount, low: u32, high: u32) -> Self {
        let smallest = low.min(high).min(MAX_UNITS);
        let largest = low.max(high).min(MAX_UNITS);
        let mut steps = best_bets(results, smallest, largest);
        steps.dedup_by_key(|step| step.units);
        // The first bet is to hold for all lower counts too, in as few words as will say so.
        match steps[..] {
            [] => steps.push(BetStep {
                count: 0,
                units: smallest,
            }),
            // `-5:1,2:4` is `2:4`, since the bet below all steps is 1.
            [first, _, ..] if first.units == 1 => {
                steps.remove(0);
            }
            // `-5:0,2:4` is `1:0,2:4`, since a lowest bet of 0 holds below its count too.
            [first, second, ..] if first.units == 0 => steps[0].count = second.count - 1,
            // Any other bet has to be spelled out.
            [first, ..] if first.units > 1 => steps[0].count = BELOW_ANY_COUNT,
            _ => {}
        }
        Self(steps)
    }
}

/// A step for each count that is common in `results`, from the lowest up. The bets never fall.
fn best_bets(results: &ByCount, smallest: u32, largest: u32) -> Vec<BetStep> {
    let common = results.iter().filter(|at| at.share >= RARE);
    let Some((lowest, highest)) = common.map(|at| at.true_count).minmax().into_option() else {
        return Vec::new();
    };
    let counts = results.within(lowest, highest).iter().collect_vec();
    let usual = best_ramp(&counts, lowest, smallest, largest);

    // At the very end of a deck, the lowest counts can favour the player too. Bets never fall, so a
    // raise there would hold for every losing count above, and a ramp that starts later may be better.
    // Between two ramps that lose, the difference is mostly the trial's luck, so the later one must win.
    let start = costliest(&counts).unwrap_or(lowest);
    let later = best_ramp(&counts, start, smallest, largest);
    if merit(&counts, &later) > merit(&counts, &usual).max(0.0) {
        later
    } else {
        usual
    }
}

/// The best of the ramps that make the `smallest` bet below the count that they `raise_from`.
fn best_ramp(counts: &[AtCount], raise_from: i32, smallest: u32, largest: u32) -> Vec<BetStep> {
    let multipliers =
        (0..MULTIPLIERS).map(|power| MULTIPLIER_STEP.powi(power) * SMALLEST_MULTIPLIER);
    let ramps =
        multipliers.map(|multiplier| ramp(counts, raise_from, multiplier, smallest, largest));
    let best = ramps.max_by(|one, other| merit(counts, one).total_cmp(&merit(counts, other)));
    best.unwrap_or_default()
}

/// The count at which a flat bet loses most in all, if it loses at any.
fn costliest(counts: &[AtCount]) -> Option<i32> {
    let loss = |at: &AtCount| -at.share * at.player_ev;
    let losing = counts.iter().filter(|at| loss(at) > 0.0);
    let worst = losing.max_by(|one, other| loss(one).total_cmp(&loss(other)))?;
    Some(worst.true_count)
}

fn ramp(
    counts: &[AtCount],
    raise_from: i32,
    multiplier: f64,
    smallest: u32,
    largest: u32,
) -> Vec<BetStep> {
    let mut steps = Vec::new();
    let mut units = smallest;
    for at in counts {
        let in_proportion = (multiplier * at.player_ev / at.mean_square).round();
        if at.true_count >= raise_from {
            units = units.max(in_proportion.clamp(0.0, largest.into()) as u32);
        }
        steps.push(BetStep {
            count: at.true_count,
            units,
        });
    }
    steps
}

/// The mean over the root mean square, which ranks ramps as SCORE does, or else the mean of a losing ramp.
fn merit(counts: &[AtCount], steps: &[BetStep]) -> f64 {
    let mut mean = 0.0;
    let mut mean_square = 0.0;
    for (at, step) in counts.iter().zip(steps) {
        let bet = f64::from(step.units);
        mean += at.share * (bet * at.player_ev);
        mean_square += at.share * (bet * bet * at.mean_square);
    }
    if mean > 0.0 {
        mean / mean_square.sqrt()
    } else {
        mean
    }
}
