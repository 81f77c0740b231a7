//! What is on each page and in each menu. Each function here makes a [`Page`] or a [`Menu`] for the stack.
//!
//! The pages are the [`mod@chart`], the [`mod@rules`] and their glossary, the [`mod@record`] and its last rounds, and the
//! [`mod@log`]. The menus are of [`mod@commands`], [`mod@games`], [`mod@side_bets`] and [`mod@drills`].

mod chart;
mod commands;
mod drills;
mod games;
mod log;
mod record;
mod rules;
mod side_bets;

pub(super) use chart::chart;
pub(super) use commands::commands;
pub(super) use drills::{drills, mastery, report_card};
pub(super) use games::games;
pub(super) use log::log;
pub(super) use record::{history, record};
pub(super) use rules::{glossary, rules};
pub(super) use side_bets::side_bets;

// What the pages are made with.
use super::commands::Deed;
use super::layers::{Item, Menu, Page};
use super::words;
