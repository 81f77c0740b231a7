//! The commands and their flags, which clap reads into structs.
//!
//! - What can be typed: [`command`] lists the commands. Their flags are in [`playing`],
//!   [`teaching`], [`reports`], [`counting`] and [`records`], with those in common in [`shared`].
//! - Reading it: [`parse()`] puts the [`command_line`] in order for clap, which has [`parsers`] and
//!   [`plan_parsers`] read each value.
//! - When there is nothing to run: [`usage`] shows the help or the error, which [`korean_help`] and
//!   [`korean_errors`] translate with [`words`].
//!
//! A new flag needs a field, whose doc comment is its English help, and a line in `words/help.rs`.

mod command;
mod command_line;
mod counting;
mod korean_errors;
mod korean_help;
mod parse;
mod parsers;
mod plan_parsers;
mod playing;
mod records;
mod reports;
mod shared;
mod teaching;
mod usage;
mod words;

pub(super) use command::{Cli, Command};
pub(super) use counting::{Count, CountFormat, Plan, PlanFormat};
pub(super) use parse::parse;
pub(super) use playing::{Play, Replay};
pub(super) use records::{History, Stats};
pub(super) use reports::{Advise, Chart, Format, Odds, Rules, Simulate};
pub(super) use shared::{Output, RuleChoice, Running, Style, TableChoice};
pub(super) use teaching::{Drill, Learn, Train};
