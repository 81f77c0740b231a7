//! The program: from arguments to an exit status.

mod args;
mod commands;
mod failure;
mod rule_choice;
mod rule_file;
#[cfg(test)]
mod tests;
mod values;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use args::{Colour, Command, Style};
use failure::Failure;

use crate::house::Catalogue;
use crate::language::Language;
use crate::rule::{Classic, Referee, Rule};
use crate::ui::report::Printable;
use crate::ui::{Console, Line, Signals, Words};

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

fn run_with(own: Option<&'static dyn Rule>, arguments: Vec<OsString>) -> u8 {
    let command = match args::parse(arguments) {
        Ok(command) => command,
        Err(error) => return explain_usage(&error),
    };
    let mut context = Context::new(Catalogue { own }, command.style());
    let outcome = context.run(command);
    let Context { console, words, signals, .. } = context;
    let outcome = outcome.and(console.finish().map_err(Failure::output));
    match (outcome, signals.status()) {
        (_, Some(status)) => status,
        (Ok(()), None) => 0,
        (Err(failure), None) => failure.report(words),
    }
}

/// Prints the help, the version, or what is wrong with the arguments.
fn explain_usage(error: &clap::Error) -> u8 {
    if error.use_stderr() {
        error.to_string().lines().for_each(|line| Console::complain(&Line::plain(line)));
        return Failure::USAGE;
    }
    match error.print() {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Failure::output(error).report(Words::default())
        }
        _ => 0,
    }
}

/// What every command works with.
struct Context {
    catalogue: Catalogue,
    console: Console,
    words: Words,
    json: bool,
    signals: Signals,
}

impl Context {
    fn new(catalogue: Catalogue, style: Style) -> Self {
        let colour = match style.color {
            Colour::Auto => is_rich_terminal() && variable("NO_COLOR").is_none(),
            choice => choice == Colour::Always,
        };
        let words = Words { language: style.lang.unwrap_or_else(locale_language), ascii: style.ascii };
        Self {
            catalogue,
            console: Console::new(colour),
            words,
            json: style.json,
            signals: Signals::default(),
        }
    }

    fn run(&mut self, command: Command) -> Result<(), Failure> {
        self.catalogue.own.map(Referee::new).transpose().map_err(|error| Failure::usage(&error))?;
        commands::run(self, command)
    }

    /// The words to play in. JSON is the same in every language.
    fn table_words(&self) -> Words {
        if self.json { Words::default() } else { self.words }
    }

    fn print(&mut self, result: &impl Printable) {
        if self.json {
            self.console.json(&result.json());
        } else {
            self.console.lines(result.lines(self.words));
        }
    }
}

/// Whether standard output is a terminal that takes escape codes.
fn is_rich_terminal() -> bool {
    io::stdout().is_terminal() && variable("TERM").is_none_or(|term| term != "dumb") && takes_escape_codes()
}

#[cfg(windows)]
fn takes_escape_codes() -> bool {
    crossterm::ansi_support::supports_ansi()
}

#[cfg(not(windows))]
fn takes_escape_codes() -> bool {
    true
}

fn locale_language() -> Language {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).unwrap_or_default();
    locale.split(['_', '-', '.', '@']).next().and_then(|code| code.parse().ok()).unwrap_or_default()
}

/// An environment variable that is set and not empty.
fn variable(name: &str) -> Option<String> {
    std::env::var_os(name).map(|value| value.to_string_lossy().into_owned()).filter(|value| !value.is_empty())
}
