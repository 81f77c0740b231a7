//! From the flags of `train` to the course that they ask for.

use std::io::{self, IsTerminal};

use super::spread::SpreadChoice;
use super::words;
use crate::app::cli::Failure;
use crate::app::cli::args::{self, Drill};
use crate::app::teach::{Course, DecksLeft, RampChoice, Runs};
use crate::language::Phrase;
use crate::rule::Rule;

/// Who answers the questions. A pipe gets what the releases asked, unless it names a newer drill.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app::cli) enum Audience {
    Person,
    Pipe,
}

/// A flag that only some drills have a use for.
struct ChoosyFlag {
    name: &'static str,
    is_given: bool,
    /// No `--drill` counts as the tips.
    drills: &'static [Drill],
    otherwise: Phrase,
}

impl Audience {
    pub fn on_standard_input() -> Self {
        if io::stdin().is_terminal() {
            Self::Person
        } else {
            Self::Pipe
        }
    }
}

pub(in crate::app::cli) fn course(
    args: &args::Train,
    audience: Audience,
    rule: &dyn Rule,
) -> Result<Course, Failure> {
    let is_a_person = audience == Audience::Person;
    let course = match args.drill {
        None if !is_a_person => Course::Hands(args.only.clone()),
        None | Some(Drill::Tips) => Course::Tips(args.only.clone()),
        Some(Drill::RunningCount) if is_a_person => Course::RunningCount(Runs::Mixed),
        Some(Drill::RunningCount) => Course::RunningCount(Runs::OneByOne),
        Some(Drill::CardPairs) => Course::RunningCount(Runs::InPairs),
        Some(Drill::Countdown) => Course::Countdown,
        Some(Drill::TrueCount) if !is_a_person => Course::TrueCount(DecksLeft::Told),
        Some(Drill::TrueCount | Drill::Tray) => Course::TrueCount(DecksLeft::FromTheTray),
        Some(Drill::Indices) => Course::Indices,
        Some(Drill::Shoe) => Course::Exam(ramp(args.spread.as_deref(), rule)?),
    };
    if let Err(why) = course.check_fits(rule) {
        return Err(Failure::about("--drill", &why));
    }
    Ok(course)
}

/// Refuses a flag that would do nothing in this drill.
pub(in crate::app::cli) fn check_flags(args: &args::Train) -> Result<(), Failure> {
    let drill = args.drill.unwrap_or(Drill::Tips);
    for flag in choosy_flags(args) {
        if flag.is_given && !flag.drills.contains(&drill) {
            return Err(Failure::about(flag.name, &flag.otherwise));
        }
    }
    Ok(())
}

fn choosy_flags(args: &args::Train) -> [ChoosyFlag; 6] {
    use Drill::{CardPairs, Countdown, Indices, RunningCount, Shoe, Tips, Tray, TrueCount};
    [
        ChoosyFlag {
            name: "--only",
            is_given: !args.only.is_empty(),
            drills: &[Tips],
            otherwise: words::ONLY_IS_FOR_THE_TIPS,
        },
        ChoosyFlag {
            name: "--hide-total",
            is_given: args.hide_total,
            drills: &[Tips, Indices],
            otherwise: words::HIDING_IS_FOR_HANDS,
        },
        ChoosyFlag {
            name: "--pace",
            is_given: args.pace.is_some(),
            drills: &[RunningCount, CardPairs],
            otherwise: words::PACE_IS_FOR_THE_RUNNING_COUNT,
        },
        ChoosyFlag {
            name: "--running",
            is_given: args.running.is_on,
            drills: &[RunningCount, CardPairs, Indices, Shoe],
            otherwise: words::NEVER_DIVIDED,
        },
        ChoosyFlag {
            name: "--spread",
            is_given: args.spread.is_some(),
            drills: &[Shoe],
            otherwise: words::SPREAD_IS_FOR_THE_EXAM,
        },
        ChoosyFlag {
            name: "--system",
            is_given: args.system.name.is_some(),
            drills: &[
                RunningCount,
                CardPairs,
                Countdown,
                TrueCount,
                Tray,
                Indices,
                Shoe,
            ],
            otherwise: words::SYSTEM_IS_FOR_COUNTING,
        },
    ]
}

fn ramp(spread: Option<&str>, rule: &dyn Rule) -> Result<RampChoice, Failure> {
    let Some(text) = spread else {
        return Ok(RampChoice::Usual);
    };
    match SpreadChoice::read(text)? {
        SpreadChoice::Given(spread) => {
            for step in spread.whole_ramp().0 {
                check_can_be_bet(step.bet, rule)?;
            }
            Ok(RampChoice::Given(spread))
        }
        SpreadChoice::BestBetween { low, high } => {
            check_can_be_bet(low, rule)?;
            check_can_be_bet(high, rule)?;
            Ok(RampChoice::BestBetween { low, high })
        }
    }
}

/// A unit is the table's smallest bet.
fn check_can_be_bet(units: u32, rule: &dyn Rule) -> Result<(), Failure> {
    if units == 0 {
        return Err(Failure::about("--spread", &words::NO_SITTING_OUT));
    }
    if let Some(bets) = rule.limits().bets()
        && bets.start().multiplied_by(i64::from(units)) > *bets.end()
    {
        return Err(Failure::about(
            "--spread",
            &words::over_the_limit(units, &bets),
        ));
    }
    Ok(())
}
