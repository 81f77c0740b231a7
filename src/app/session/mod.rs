//! Runs the rounds. The [`Session`] asks a [`Frontend`] each question, and tells its [`Listener`]s
//! what was done. It never knows which front end it has, or what the listeners are for.
//!
//! Start with [`session`], and then the two traits. The session's methods for taking bets are in [`betting`].
//! The [`Scene`] is the table as the players see it, with a [`Seat`] and a [`Tally`] for each. A [`Decision`] is a
//! hand that must move, an [`Obstacle`] tells a front end why some move isn't open to it, and a [`PlayedRound`]
//! is one seat's part in a finished round. A scene's [`Purpose`] says whether it is a game, a lesson, a drill or an exam.
//!
//! Three errors cut a game short, each from a place of its own:
//!
//! | Error | Comes from | Means |
//! |---|---|---|
//! | [`Leave`] | A question | The player has done something else than answer it: quit, or changed the game or a side bet. |
//! | [`Interrupted`](crate::app::system::Interrupted) | A slow sum | The player has given up waiting, which is to quit. |
//! | [`Stop`](crate::app::system::Stop) | A whole game, lesson or drill | The player has quit in one of those ways, or the rule has failed. |

mod betting;
mod decision;
mod frontend;
mod listener;
mod obstacle;
mod played_round;
mod purpose;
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
pub(crate) use purpose::{Purpose, Vocabulary};
pub(crate) use scene::{Address, Scene};
pub(crate) use seat::{HandView, Occupant, Seat, Settlement, SideResult, SideStake};
pub(crate) use session::{Session, TableOptions};
pub(crate) use tally::Tally;
