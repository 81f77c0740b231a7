//! Three side bets. Each uses the public API alone, so any of them can be copied into your own crate.

mod lucky_lucky;
mod perfect_pairs;
mod twenty_one_plus_three;

pub use lucky_lucky::LuckyLucky;
pub use perfect_pairs::PerfectPairs;
pub use twenty_one_plus_three::TwentyOnePlusThree;
