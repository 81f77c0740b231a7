//! From the arguments to the command that they ask for.

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, ValueEnum};

use super::command::{Cli, Command};
use super::command_line::CommandLine;
use super::korean_help;
use super::shared::{Colour, Style};
use super::usage::Usage;
use crate::app::cli::environment;
use crate::language::Language;

/// What the arguments ask for.
pub(in crate::app::cli) struct Request {
    pub command: Command,
    pub style: Style,
}

/// The first argument is the program's name.
pub(in crate::app::cli) fn parse(arguments: Vec<OsString>) -> Result<Request, Usage> {
    let line = CommandLine::new(arguments);
    // The help and the errors depend on these two, so they can't wait for clap.
    let language = language_of(&line);
    colour_of(&line).apply();

    request_of(line, language).map_err(|error| Usage::new(error, language))
}

fn request_of(mut line: CommandLine, language: Language) -> Result<Request, clap::Error> {
    let mut spare_style = Style::default();
    if let Some(flags) = line.take_spare_flags() {
        spare_style = read(&flags, language)?.play.style;
    }
    line.put_command_first();
    let cli = read(&line, language)?;
    let command = cli.command.unwrap_or(Command::Play(cli.play));
    let style = command.style().unwrap_or(spare_style);
    Ok(Request { command, style })
}

fn read(line: &CommandLine, language: Language) -> Result<Cli, clap::Error> {
    let program = match language {
        Language::English => Cli::command(),
        Language::Korean => korean_help::translated(Cli::command()),
    };
    let matches = program.try_get_matches_from(line.words())?;
    Cli::from_arg_matches(&matches)
}

fn language_of(line: &CommandLine) -> Language {
    let code = line.value_of("--lang").unwrap_or_default();
    code.parse().unwrap_or_else(|_| environment::language())
}

fn colour_of(line: &CommandLine) -> Colour {
    let when = line.value_of("--color").unwrap_or_default();
    let ignore_case = true;
    Colour::from_str(when, ignore_case).unwrap_or_default()
}
