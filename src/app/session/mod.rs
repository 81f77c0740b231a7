//! Runs the rounds. The [`Session`] asks a [`Frontend`] each question, and tells its [`Listener`]s
//! what was done. It never knows which front end it has, or what the listeners are for.
//!
//! Start with [`session`], and then the two traits. [`betting`] takes the bets. The [`Scene`] is the
//! table as the players see it, with a [`Seat`] for each. A [`Decision`] is a hand that must move,
//! and a [`PlayedRound`] one seat's part in a finished round.

mod betting;
mod decision;
mod frontend;
mod listener;
mod obstacle;
mod played_round;
mod scene;
mod seat;
#[allow(clippy::module_inception, reason = "the file is named for its type")]
mod session;
mod tally;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use betting::usual_bet;
pub(crate) use decision::Decision;
pub(crate) use frontend::{
    BetQuestion, Frontend, Leave, News, NextRound, Pause, RefillQuestion, SideBetOrder,
};
pub(crate) use listener::Listener;
pub(crate) use obstacle::Obstacle;
pub(crate) use played_round::{PlayedRound, seat_of};
pub(crate) use scene::{Address, Purpose, Scene};
pub(crate) use seat::{HandView, Occupant, Seat, Settlement, SideResult, SideStake};
pub(crate) use session::{Session, TableOptions};
pub(crate) use tally::Tally;
