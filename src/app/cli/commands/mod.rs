//! What each command does.

mod advise;
mod chart;
mod completions;
mod count;
mod history;
mod learn;
mod odds;
mod plan;
mod play;
mod replay;
mod rules;
mod simulate;
mod stats;
mod train;
mod words;

use super::args::Command;
use super::{Context, Failure};

pub(super) fn run(context: &mut Context, command: Command) -> Result<(), Failure> {
    match command {
        Command::Play(args) => play::play(context, &args),
        Command::Learn(args) => learn::learn(context, &args),
        Command::Train(args) => train::train(context, &args),
        Command::Replay(args) => replay::replay(context, &args),
        Command::Rules(args) => args
            .output
            .run_into_file(context, |context| rules::rules(context, &args)),
        Command::Odds(args) => odds::odds(context, &args),
        Command::Advise(args) => advise::advise(context, &args),
        Command::Chart(args) => args
            .output
            .run_into_file(context, |context| chart::chart(context, &args)),
        Command::Count(args) => args
            .output
            .run_into_file(context, |context| count::count(context, &args)),
        Command::Plan(args) => args
            .output
            .run_into_file(context, |context| plan::plan(context, &args)),
        Command::Simulate(args) => simulate::simulate(context, &args),
        Command::Stats(args) => stats::stats(context, &args),
        Command::History(args) => history::history(context, &args),
        Command::Completions { shell } => {
            completions::completions(context, shell);
            Ok(())
        }
    }
}
