//! `--help` in Korean. clap knows only English, so each of its texts is replaced before it is shown.

use clap::{Arg, Command};

use super::words::help;
use crate::language::{Explain, Language};

/// In a pipe, clap would wrap at 100 columns.
const MAX_COLUMNS: usize = 80;

pub(super) fn translated(mut program: Command) -> Command {
    // Building adds `--help` and its like, so that they are translated too.
    program.build();
    translate_command(program).after_help(help::EXAMPLES.explain(Language::Korean))
}

fn translate_command(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let usage = usage_of(&command);
    command
        .about(help::korean_for_command(&name))
        .long_about(None)
        .override_usage(usage)
        .subcommand_help_heading(help::KOREAN_COMMANDS_HEADING)
        .help_template(help::KOREAN_PAGE)
        .max_term_width(MAX_COLUMNS)
        .mut_args(|flag| translate_flag(&name, flag))
        .mut_subcommands(translate_command)
}

fn usage_of(command: &Command) -> String {
    match command.get_name() {
        "blackjack" => help::KOREAN_PROGRAM_USAGE.to_owned(),
        "help" => help::KOREAN_HELP_USAGE.to_owned(),
        name => help::korean_usage(name, &arguments_in_usage(command)),
    }
}

/// Those that clap spells out in English: each positional, and each flag that must be given.
fn arguments_in_usage(command: &Command) -> Vec<String> {
    command
        .get_arguments()
        .filter(|argument| argument.is_positional() || argument.is_required_set())
        .map(Arg::to_string)
        .collect()
}

fn translate_flag(command: &str, flag: Arg) -> Arg {
    let text = help::korean_for_flag(command, flag.get_id().as_str());
    let heading = help::korean_heading(flag.get_help_heading());
    let flag = flag.help(text).long_help(None).help_heading(heading);
    if flag.get_action().takes_values() {
        // clap would add these in English, so the Korean text gives them itself.
        flag.hide_default_value(true).hide_possible_values(true)
    } else {
        flag
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;
    use clap::builder::StyledStr;

    use super::*;
    use crate::app::cli::args::Cli;

    fn is_korean(text: Option<&StyledStr>) -> bool {
        text.is_some_and(|text| !text.to_string().is_ascii())
    }

    #[test]
    fn every_command_and_flag_has_its_korean() {
        let program = translated(Cli::command());
        for command in program.get_subcommands().chain([&program]) {
            assert!(is_korean(command.get_about()), "{command}");
            for flag in command.get_arguments() {
                assert!(is_korean(flag.get_help()), "{command} {flag}");
            }
        }
    }
}
