//! `completions`.
//!
//! clap writes the script. It can offer a flag either names or files, but `--rule` takes both. So
//! we give it the names, and then add the files to what it wrote. bash needs no such help, since it
//! falls back on files when no name fits.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;
use itertools::Itertools;

use crate::app::cli::Context;
use crate::app::cli::args::Cli;
use crate::rule::Rule;
use crate::settings::Catalogue;

const USUAL_PROGRAM_NAME: &str = "blackjack";
const LANGUAGES: [&str; 2] = ["en", "ko"];
const STRATEGIES: [&str; 3] = ["best", "chart", "dealer"];
const STRATEGIES_OF_A_PLAN: [&str; 1] = ["chart"];

pub(super) fn completions(context: &mut Context, shell: Shell) {
    let program = program_name();
    let rules = rule_names(context.catalogue);
    let rules = rules.iter().map(String::as_str).collect_vec();
    let script = match shell {
        Shell::Bash => bash_script(&program, &rules),
        Shell::Zsh => zsh_script(&program, &rules),
        Shell::Fish => fish_script(&program, &rules),
        _ => generate(shell, &program, offering_rules(Cli::command(), &rules)),
    };
    context.console.write(&script);
}

/// The name that the program was run by, which is the user's own in their crate.
fn program_name() -> String {
    let path = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    match path.file_stem().and_then(|stem| stem.to_str()) {
        Some(name) if is_safe_in_a_script(name) => name.to_owned(),
        _ => USUAL_PROGRAM_NAME.to_owned(),
    }
}

fn rule_names(catalogue: Catalogue) -> Vec<String> {
    let names = catalogue.all().map(|rule| rule.name().to_owned());
    names.filter(|name| is_safe_in_a_script(name)).collect()
}

fn is_safe_in_a_script(name: &str) -> bool {
    name.chars()
        .all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
}

/// clap's script loses its commands if the program's name has a hyphen. So it is written for a name
/// without one, and only the lines that bind it to the program get the true name.
fn bash_script(program: &str, rules: &[&str]) -> String {
    let stand_in = program.replace('-', "_");
    let script = generate(
        Shell::Bash,
        &stand_in,
        offering_rules(Cli::command(), rules),
    );
    script.replace(
        &format!("-o default {stand_in}\n"),
        &format!("-o default {program}\n"),
    )
}

/// In zsh, `(a b)` offers names, and `{...}` runs commands that may offer anything.
fn zsh_script(program: &str, rules: &[&str]) -> String {
    let command = offering_rules(Cli::command(), rules).mut_subcommands(offering_strategies);
    let mut script = generate(Shell::Zsh, program, command);
    for names in [rules, &STRATEGIES, &STRATEGIES_OF_A_PLAN] {
        let names = names.join(" ");
        script = script.replace(
            &format!(":({names})'"),
            &format!(":{{_files; compadd -- {names}}}'"),
        );
    }
    script
}

/// In fish, `-a` offers names, with files if it has `-F` and without if it has `-f`.
fn fish_script(program: &str, rules: &[&str]) -> String {
    let command = offering_rules(Cli::command(), rules).mut_subcommands(offering_strategies);
    let mut script = generate(Shell::Fish, program, command);
    for names in [rules, &STRATEGIES, &STRATEGIES_OF_A_PLAN] {
        let names = names.iter().map(|name| format!("{name}\\t''")).join("\n");
        script = script.replace(&format!("-f -a \"{names}\""), &format!("-F -a \"{names}\""));
    }
    script + &fish_lines_that_clap_lacks(program, rules)
}

/// clap's script names no rules after `rules`, since it skips positionals, nor after a `--rule` that
/// has no command before it, since its test for "no command" fails on a flag without a value.
fn fish_lines_that_clap_lacks(program: &str, rules: &[&str]) -> String {
    let rules = rules.join(" ");
    let mut lines = String::new();
    for flags in [
        "-n '__fish_seen_subcommand_from rules'",
        "-n '__fish_prev_arg_in --rule' -l rule -r -F",
    ] {
        lines += &format!("complete -c {program} {flags} -a \"{rules}\"\n");
    }
    lines
}

fn generate(shell: Shell, program: &str, command: Command) -> String {
    let mut command = offering_languages(command).name(program.to_owned());
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, program, &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

fn offering_languages(command: Command) -> Command {
    offering(command, &["lang"], &LANGUAGES)
}

fn offering_rules(command: Command, rules: &[&str]) -> Command {
    offering(command, &["rule", "against", "shown"], rules)
}

fn offering_strategies(command: Command) -> Command {
    if command.get_name() == "plan" {
        offering(command, &["strategy"], &STRATEGIES_OF_A_PLAN)
    } else {
        offering(command, &["strategy"], &STRATEGIES)
    }
}

/// Has each of the `flags` offer the `names`, in `command` and in the commands under it.
fn offering(command: Command, flags: &[&str], names: &[&str]) -> Command {
    let offer_names = |flag: Arg| {
        if flags.contains(&flag.get_id().as_str()) {
            let names = names.iter().map(|&name| name.to_owned());
            flag.value_parser(PossibleValuesParser::new(names))
        } else {
            flag
        }
    };
    command
        .mut_args(offer_names)
        .mut_subcommands(|command| offering(command, flags, names))
}
