//! What each command does.

mod analyse;
mod play;
mod players;
mod replay;
mod simulate;

use clap::CommandFactory;

use super::args::{self, Cli, Command};
use super::{Context, Failure};
use crate::ui::report::rules::{RuleFile, RuleList};

pub(super) fn run(context: &mut Context, command: Command) -> Result<(), Failure> {
    match command {
        Command::Play(args) => play::play(context, &args),
        Command::Train(args) => play::train(context, &args),
        Command::Replay(args) => replay::replay(context, &args),
        Command::Rules(args) => rules(context, args),
        Command::Odds(args) => analyse::odds(context, &args),
        Command::Advise(args) => analyse::advise(context, &args),
        Command::Chart(args) => analyse::chart(context, &args),
        Command::Simulate(args) => simulate::simulate(context, &args),
        Command::Stats(args) => players::stats(context, &args),
        Command::Completions { shell } => {
            completions(context, shell);
            Ok(())
        }
    }
}

fn rules(context: &mut Context, args: args::Rules) -> Result<(), Failure> {
    let choice = args::RuleChoice { rule: args.shown.or(args.rule.rule), set: args.rule.set };
    if choice.rule.is_none() && choice.set.is_empty() {
        context.print(&RuleList(context.catalogue.all().collect()));
    } else {
        context.print(&RuleFile(choice.load(context.catalogue)?));
    }
    Ok(())
}

/// Completions are for the name that the program was run by, which is the user's own in their crate.
fn completions(context: &mut Context, shell: clap_complete::Shell) {
    let program = std::env::args_os().next().map(std::path::PathBuf::from);
    let is_plain = |name: &&str| name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
    let name =
        program.as_ref().and_then(|path| path.file_stem()?.to_str()).filter(is_plain).unwrap_or("blackjack");
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), name, &mut script);
    context.console.write(&String::from_utf8_lossy(&script));
}

/// A seed that nobody chose. It is small enough to survive any JSON reader.
fn fresh_seed() -> u64 {
    rand::random::<u64>() >> 11
}
