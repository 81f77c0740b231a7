//! The pages that stand in for the table: things to read, and things to choose from.

mod drills;
mod games;
mod help;
mod menu;
mod page;
mod side_bets;

pub(super) use drills::drills;
pub(super) use games::games;
pub(super) use help::{glossary, help, log};
pub(super) use menu::menu;
pub(super) use page::{Deed, Page};
pub(super) use side_bets::side_bets;
