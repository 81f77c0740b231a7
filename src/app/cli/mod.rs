//! The command line: from arguments to an exit status.
//!
//! Start at [`program`]. It has [`args`] read the arguments, makes a [`Context`] from them and the
//! [`environment`], and runs one of the [`commands`]. A command turns its flags into a rule, a
//! strategy or a bet with [`choices`], shows a bar while [`waiting`], and may send
//! its [`output`] to a file. One that seats players sets its [`table`]. Whatever goes wrong comes back
//! as a [`Failure`].

mod args;
mod choices;
mod commands;
mod context;
mod environment;
mod failure;
mod output;
mod program;
mod table;
#[cfg(test)]
mod tests;
mod waiting;
mod words;

use context::Context;
use failure::Failure;
pub use program::run;
