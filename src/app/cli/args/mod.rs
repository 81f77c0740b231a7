//! The commands and their flags.

mod command;
mod counting;
mod korean_help;
mod parsers;
mod plan_parsers;
mod playing;
mod records;
mod reports;
mod shared;
mod teaching;
mod usage;

pub(super) use command::{Cli, Command};
pub(super) use counting::{Count, CountFormat, Plan, PlanFormat};
pub(super) use playing::{Play, Replay};
pub(super) use records::{History, Stats};
pub(super) use reports::{Advise, Chart, Format, Odds, Rules, Simulate};
pub(super) use shared::{Colour, Output, RuleChoice, Running, Style, TableChoice};
pub(super) use teaching::{Drill, Learn, Train};
pub(super) use usage::parse;
