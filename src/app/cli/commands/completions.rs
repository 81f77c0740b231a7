//! `completions`.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;

use crate::app::cli::Context;
use crate::app::cli::args::Cli;
use crate::rule::Rule;

/// Completions are for the name that the program was run by, which is the user's own in their crate.
pub(super) fn completions(context: &mut Context, shell: Shell) {
    let program = std::env::args_os().next().map(std::path::PathBuf::from);
    let is_plain = |name: &&str| {
        name.chars()
            .all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
    };
    let name = program
        .as_ref()
        .and_then(|path| path.file_stem()?.to_str())
        .filter(is_plain)
        .unwrap_or("blackjack");
    let rules: Vec<String> = context
        .catalogue
        .all()
        .map(|rule| rule.name().to_owned())
        .filter(|name| is_plain(&name.as_str()))
        .collect();
    // The script for bash loses its commands if the name has a hyphen, so that goes only where it is bound.
    let inner = if shell == Shell::Bash {
        name.replace('-', "_")
    } else {
        name.to_owned()
    };
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut with_values(Cli::command().name(inner.clone()), &rules),
        &inner,
        &mut script,
    );
    let script = String::from_utf8_lossy(&script).replace(
        &format!("-o default {inner}\n"),
        &format!("-o default {name}\n"),
    );
    context.console.write(&script);
}

fn with_values(command: Command, rules: &[String]) -> Command {
    let flag = |flag: Arg| match flag.get_id().as_str() {
        "rule" | "against" | "shown" => {
            flag.value_parser(PossibleValuesParser::new(rules.to_vec()))
        }
        "lang" => flag.value_parser(["en", "ko"]),
        _ => flag,
    };
    command
        .mut_args(flag)
        .mut_subcommands(|command| with_values(command, rules))
}
