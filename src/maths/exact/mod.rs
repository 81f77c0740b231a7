//! Exact values for any rule, worked out from its tables.
//!
//! - [`graph`] lays out every way to play against one dealer's start, and [`solve`] values it.
//! - [`dealer`] values standing, and [`resplits`] and [`splits`] value splitting.
//! - [`deals`] does all of that for every opening, and [`position`] for one hand.
//! - [`late_bets`] needs only the dealer's hands, for a side bet that waits for them, unless
//!   [`replies`] finds that the player's moves change those.

mod analysis;
#[cfg(feature = "cli")]
mod chances;
mod dealer;
mod deals;
mod graph;
mod late_bets;
mod position;
mod replies;
mod resplits;
mod shoe;
mod solve;
mod splits;
mod spots;
mod start;
mod unseen;

pub(crate) use analysis::{Analysis, analyse};
#[cfg(feature = "cli")]
pub(crate) use chances::Chances;
pub(crate) use late_bets::PrizeChances;
pub(crate) use position::Position;
pub(crate) use solve::MoveValues;
pub(crate) use start::{Decision, Following, Start};
pub(crate) use unseen::Unseen;
