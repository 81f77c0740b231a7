//! The command line: from arguments to an exit status.

mod args;
mod choices;
mod commands;
mod context;
mod failure;
mod output;
mod program;
#[cfg(test)]
mod tests;
mod values;
mod waiting;

use context::Context;
use failure::Failure;
pub use program::run;
