//! The program from start to finish.

use std::any::Any;
use std::ffi::OsString;
use std::process::ExitCode;

use super::args::Command;
use super::{Context, Failure, args, commands};
use crate::rule::{Classic, Referee, Rule};
use crate::settings::Catalogue;

/// Runs the whole `blackjack` program, with `rule` as the game that every command is about unless
/// `--rule` names another. Return its result from `main`.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     blackjack::run(blackjack::Vegas)
/// }
/// ```
pub fn run(rule: impl Rule + 'static) -> ExitCode {
    let arguments = std::env::args_os().collect();
    ExitCode::from(run_with(own_rule(rule), arguments))
}

/// The rule to add to the catalogue, which has the classic game already.
fn own_rule(rule: impl Rule + 'static) -> Option<&'static dyn Rule> {
    if (&rule as &dyn Any).is::<Classic>() {
        return None;
    }
    // The rule is needed until the program ends.
    Some(Box::leak(Box::new(rule)))
}

/// Gives the exit status. The first argument is the program's name.
pub(super) fn run_with(own: Option<&'static dyn Rule>, arguments: Vec<OsString>) -> u8 {
    let request = match args::parse(arguments) {
        Ok(request) => request,
        Err(usage) => return usage.show(),
    };
    let mut context = Context::new(Catalogue { own }, request.style);
    let outcome = run_command(&mut context, request.command);
    finish(context, outcome)
}

fn run_command(context: &mut Context, command: Command) -> Result<(), Failure> {
    if let Some(rule) = context.catalogue.own {
        // A rule that can't be played is refused whatever the command.
        Referee::new(rule).map_err(|error| Failure::usage(&error))?;
    }
    commands::run(context, command)
}

/// The exit status. A signal counts before the command's failure, and that before a failed write.
fn finish(context: Context, outcome: Result<(), Failure>) -> u8 {
    if let Some(status) = context.signals.status() {
        return status;
    }
    if let Err(failure) = outcome {
        return failure.report(context.locale);
    }
    match context.console.finish() {
        Ok(()) => 0,
        Err(error) => Failure::output(error).report(context.locale),
    }
}
