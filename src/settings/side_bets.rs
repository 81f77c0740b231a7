//! The side bets that can be asked for by name.

use super::typed::fold;
use crate::rule::{Buster, LuckyLadies, LuckyLucky, PerfectPairs, SideBet, TwentyOnePlusThree};

/// The side bets that any table can be given.
pub(crate) const SIDE_BETS: [&dyn SideBet; 5] = [
    &PerfectPairs,
    &TwentyOnePlusThree,
    &LuckyLucky,
    &LuckyLadies,
    &Buster,
];

/// The one of `bets` that is called `name`, in any letter case and with any hyphens or spaces.
pub(crate) fn side_bet_named<'b>(name: &str, bets: &[&'b dyn SideBet]) -> Option<&'b dyn SideBet> {
    let name = run_together(name);
    bets.iter()
        .copied()
        .find(|bet| run_together(bet.name()) == name)
}

fn run_together(name: &str) -> String {
    fold(name).replace(['_', '-', ' '], "")
}
