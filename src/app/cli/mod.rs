//! The command line: from arguments to an exit status.

mod args;
mod chart_choice;
mod commands;
mod context;
mod counter_choice;
mod failure;
mod korean_help;
mod long_run;
mod output;
mod plan_values;
mod program;
mod rule_choice;
mod spread_choice;
mod task;
#[cfg(test)]
mod tests;
mod usage;
mod values;

use context::Context;
use failure::Failure;
pub use program::run;
