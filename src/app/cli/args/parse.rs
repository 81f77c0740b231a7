//! From the arguments to the command that they ask for.

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, ValueEnum};

use super::command::{Cli, Command};
use super::command_line::CommandLine;
use super::korean_help;
use super::shared::Colour;
use super::usage::Usage;
use crate::app::cli::environment;
use crate::language::Language;

/// The first argument is the program's name.
pub(in crate::app::cli) fn parse(arguments: Vec<OsString>) -> Result<Command, Usage> {
    let mut line = CommandLine::new(arguments);
    // The help and the errors depend on these two, so they can't wait for clap.
    let language = language_of(&line);
    colour_of(&line).apply();

    line.put_command_first();
    let cli = read(&line, language).map_err(|error| Usage::new(error, language))?;
    Ok(cli.command.unwrap_or(Command::Play(cli.play)))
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
