//! The command line: from arguments to an exit status.

mod args;
mod choices;
mod commands;
mod context;
mod failure;
mod korean_help;
mod output;
mod plan_values;
mod program;
#[cfg(test)]
mod tests;
mod usage;
mod values;
mod waiting;

use context::Context;
use failure::Failure;
pub use program::run;
