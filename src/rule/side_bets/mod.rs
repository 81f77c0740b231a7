//! Five side bets. Each uses the public API alone, so any of them can be copied into your own crate.

mod buster;
mod lucky_ladies;
mod lucky_lucky;
mod perfect_pairs;
mod twenty_one_plus_three;

pub use buster::Buster;
pub use lucky_ladies::LuckyLadies;
pub use lucky_lucky::LuckyLucky;
pub use perfect_pairs::PerfectPairs;
pub use twenty_one_plus_three::TwentyOnePlusThree;
