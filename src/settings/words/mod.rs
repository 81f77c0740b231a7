//! Every sentence of this folder, a file to a topic, kept apart so that the rest reads easily.

mod allowed;
mod casino_tables;
#[cfg(feature = "cli")]
mod changes;
#[cfg(feature = "cli")]
mod command_line;
mod conflicts;
#[cfg(feature = "cli")]
mod idle;
#[cfg(feature = "cli")]
mod meanings;
mod mistakes;
mod replay;
mod side_bets;
mod typed;

pub(super) use allowed::*;
pub(super) use casino_tables::*;
#[cfg(feature = "cli")]
pub(super) use changes::*;
#[cfg(feature = "cli")]
pub(super) use command_line::*;
pub(super) use conflicts::*;
#[cfg(feature = "cli")]
pub(super) use idle::*;
#[cfg(feature = "cli")]
pub(super) use meanings::*;
pub(super) use mistakes::*;
pub(super) use replay::*;
pub(crate) use side_bets::side_bet_title;
pub(super) use typed::*;
