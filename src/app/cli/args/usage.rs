//! Reading the arguments, or else showing the help or what is wrong with them.

use std::error::Error;
use std::ffi::OsString;
use std::io;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, FromArgMatches, ValueEnum};

use super::korean_help;
use super::parsers::Refusal;
use super::{Cli, Colour, Command};
use crate::app::cli::Failure;
use crate::app::cli::context::locale_language;
use crate::app::system::Console;
use crate::app::text::{Line, Locale};
use crate::language::{Explain, Language};

/// The command, or the exit status once all has been said. The first argument is the program's name.
pub(in crate::app::cli) fn parse(mut arguments: Vec<OsString>) -> Result<Command, u8> {
    if let Some(place) = command_place(&arguments) {
        arguments[1..=place].rotate_right(1);
    }
    let language = value_of("--lang", &arguments)
        .and_then(|code| code.parse().ok())
        .unwrap_or_else(locale_language);
    value_of("--color", &arguments)
        .and_then(|when| Colour::from_str(&when, true).ok())
        .unwrap_or_default()
        .apply();
    let cli = if language == Language::Korean {
        korean_help::translated(Cli::command())
    } else {
        Cli::command()
    };
    let cli = cli
        .try_get_matches_from(arguments)
        .and_then(|matches| Cli::from_arg_matches(&matches));
    cli.map(|cli| cli.command.unwrap_or(Command::Play(cli.play)))
        .map_err(|error| explain(&error, language))
}

/// Where the command's name stands. Flags may come before it, and still belong to the command.
fn command_place(arguments: &[OsString]) -> Option<usize> {
    let cli = Cli::command();
    let flags = || cli.get_subcommands().flat_map(clap::Command::get_arguments);
    let mut place = 1;
    while let Some(name) = arguments.get(place)?.to_str()?.strip_prefix("--") {
        let takes_value =
            flags().any(|flag| flag.get_long() == Some(name) && flag.get_action().takes_values());
        place += 1 + usize::from(takes_value);
    }
    cli.find_subcommand(&arguments[place]).map(|_| place)
}

/// A flag that the help itself depends on, and so is needed before the arguments are read.
fn value_of(flag: &str, arguments: &[OsString]) -> Option<String> {
    let words = arguments
        .iter()
        .filter_map(|argument| argument.to_str())
        .flat_map(|argument| argument.splitn(2, '='));
    words
        .skip_while(|&word| word != flag)
        .nth(1)
        .map(str::to_owned)
}

fn explain(error: &clap::Error, language: Language) -> u8 {
    if error.use_stderr() {
        let message = in_korean(error)
            .filter(|_| language == Language::Korean)
            .unwrap_or_else(|| error.to_string());
        message
            .lines()
            .for_each(|line| Console::complain(&Line::plain(line)));
        return Failure::USAGE;
    }
    let help = error.render().ansi().to_string();
    match io::Write::write_all(&mut anstream::stdout(), help.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Failure::output(error).report(Locale {
                language,
                is_ascii: false,
            })
        }
        _ => 0,
    }
}

fn in_korean(error: &clap::Error) -> Option<String> {
    let part = |kind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|text| !text.is_empty())
    };
    let (flag, value) = (
        part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand))?,
        part(ContextKind::InvalidValue),
    );
    let cause = error
        .source()
        .and_then(|cause| cause.downcast_ref::<Refusal>())
        .map(|cause| cause.explain(Language::Korean));
    let cause = cause
        .or(part(ContextKind::ValidValue).map(|values| format!("{values} 중에서 고르세요")))
        .unwrap_or_default();
    let what = match (error.kind(), value) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => {
            format!("알 수 없는 인자입니다: {flag}")
        }
        (ErrorKind::MissingRequiredArgument, _) => format!("필요한 인자가 빠졌습니다: {flag}"),
        (ErrorKind::ArgumentConflict, _) => {
            format!(
                "함께 쓸 수 없는 인자입니다: {flag}, {}",
                part(ContextKind::PriorArg)?
            )
        }
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, Some(value)) => {
            format!("{flag}에 '{value}' 값은 쓸 수 없습니다. {cause}")
        }
        (ErrorKind::InvalidValue, None) => format!("{flag}에 값이 필요합니다. {cause}"),
        _ => return None,
    };
    let tip = part(ContextKind::SuggestedArg)
        .or(part(ContextKind::SuggestedSubcommand))
        .map(|other| format!("\n비슷한 이름: {other}"));
    Some(format!(
        "오류: {what}{}\n자세한 사용법은 --help를 보세요.",
        tip.unwrap_or_default()
    ))
}
