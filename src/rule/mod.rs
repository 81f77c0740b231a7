//! What differs from one game of blackjack to the next, behind one trait.
//!
//! Read [`rule`] for the questions, [`classic`] for the usual answers, and [`referee`] for how
//! they are asked. [`games`] and [`side_bets`] are written as you would write your own.

mod action;
mod announce;
mod classic;
mod draw;
mod error;
mod games;
mod limits;
mod opening;
mod playable;
mod referee;
#[allow(clippy::module_inception, reason = "the file is named for its trait")]
mod rule;
mod side_bet;
mod side_bet_questions;
mod side_bets;
mod words;

pub use action::{Action, Actions};
pub use announce::HandResult;
pub use classic::Classic;
pub use draw::Draw;
pub use error::RuleError;
pub use games::{FreeBet, Pontoon, Race, Showdown, Simple, Spanish21};
pub use limits::Limits;
pub(crate) use opening::{Deal, Opening};
pub use opening::{Offer, Step};
pub(crate) use referee::Referee;
pub use rule::Rule;
pub use side_bet::{Prize, SideBet};
pub use side_bets::{Buster, LuckyLadies, LuckyLucky, PerfectPairs, TwentyOnePlusThree};
