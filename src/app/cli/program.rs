//! The program from start to finish.

use std::ffi::OsString;
use std::process::ExitCode;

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
    let is_classic = std::any::Any::type_id(&rule) == std::any::TypeId::of::<Classic>();
    // The rule is needed until the program ends.
    let own = (!is_classic).then(|| &*Box::leak(Box::new(rule)) as &dyn Rule);
    ExitCode::from(run_with(own, std::env::args_os().collect()))
}

pub(super) fn run_with(own: Option<&'static dyn Rule>, arguments: Vec<OsString>) -> u8 {
    let command = match args::parse(arguments) {
        Ok(command) => command,
        Err(status) => return status,
    };
    let mut context = Context::new(Catalogue { own }, command.style());
    let checked = own
        .map(Referee::new)
        .transpose()
        .map_err(|error| Failure::usage(&error));
    let outcome = checked.and_then(|_| commands::run(&mut context, command));
    let Context {
        console,
        locale,
        signals,
        ..
    } = context;
    match (
        outcome.and(console.finish().map_err(Failure::output)),
        signals.status(),
    ) {
        (_, Some(status)) => status,
        (Ok(()), None) => 0,
        (Err(failure), None) => failure.report(locale),
    }
}
