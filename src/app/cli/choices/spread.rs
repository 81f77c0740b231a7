//! `--spread`: the bets themselves, or a range to find them in.

use crate::app::cli::Failure;
use crate::app::text::{percent, signed_count};
use crate::language::{Text, text};
use crate::maths::simulation::{BELOW_ANY_COUNT, ByCount, MAX_UNITS, Spread};
use crate::settings::typed::{fold, parse_whole, quoted};

/// A first step of this many units, with more steps after it, looks like an amount of money.
const LOOKS_LIKE_MONEY: u32 = 10;
/// Fewer rounds than this below a first step change no figure much.
const FEW_ROUNDS: f64 = 0.001;

pub(in crate::app::cli) enum SpreadChoice {
    Given(Spread),
    BestBetween { low: u32, high: u32 },
}

impl SpreadChoice {
    pub fn read(text: &str) -> Result<Self, Failure> {
        let folded = fold(text);
        match folded.split_once(['-', '–', '~']) {
            Some((low, high)) if !folded.contains(':') => {
                Self::range(low, high).ok_or_else(|| no_range(text))
            }
            _ => match text.parse() {
                Ok(spread) => Ok(Self::Given(spread)),
                Err(error) => Err(Failure::about("--spread", &error)),
            },
        }
    }

    fn range(low: &str, high: &str) -> Option<Self> {
        let units = |text: &str| u32::try_from(parse_whole(text.trim())?).ok();
        let low = units(low)?;
        let high = units(high)?;
        let is_range = low <= high && (1..=MAX_UNITS).contains(&high);
        is_range.then_some(Self::BestBetween { low, high })
    }
}

fn no_range(text: &str) -> Failure {
    let why = text!(
        "a range goes from the smallest bet to the largest, as in 1-12, up to {MAX_UNITS} units",
        "범위는 1-12처럼 최소 베팅부터 최대 베팅까지 쓰며, {MAX_UNITS}유닛까지입니다"
    );
    Failure::about(&format!("--spread {}", quoted(text)), &why)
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

    let played = results.when_playing();
    let below = played.iter().filter(|at| at.true_count < count);
    let share: f64 = below.map(|at| at.share).sum();
    if share <= FEW_ROUNDS {
        return None;
    }
    let count = signed_count(count);
    let share = percent(share, 0);
    Some(text!(
        "below {count} the bet was 1 unit, and that was {share} of the rounds played. For a higher minimum, such as {bet}, begin with {BELOW_ANY_COUNT}:{bet}",
        "카운트 {count} 미만에서는 1유닛을 걸었고, 이는 플레이한 판의 {share}입니다. 최소 베팅을 {bet}유닛처럼 높이려면 {BELOW_ANY_COUNT}:{bet} 단계로 시작하세요"
    ))
}
