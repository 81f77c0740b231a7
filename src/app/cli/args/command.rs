//! The commands. Their doc comments, like those of the flags, are the English help.

use clap::{Parser, Subcommand};

use super::counting::{Count, Plan};
use super::playing::{Play, Replay};
use super::records::{History, Stats};
use super::reports::{Advise, Chart, Odds, Rules, Simulate};
use super::shared::Style;
use super::teaching::{Learn, Train};
use super::words::help::EXAMPLES;
use crate::language::{Explain, Language};

/// Terminal blackjack, with exact odds, a strategy chart and a coach for any rule.
#[derive(Parser)]
#[command(name = "blackjack", version, args_conflicts_with_subcommands = true)]
#[command(after_help = EXAMPLES.explain(Language::English))]
pub(in crate::app::cli) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Subcommand)]
pub(in crate::app::cli) enum Command {
    /// Play (the default): full screen on a terminal, and line by line in a pipe
    Play(Play),
    /// Learn the game in about five minutes, at the table
    Learn(Learn),
    /// Drill decisions, most often those that you have missed, or drill counting
    Train(Train),
    /// Settle one round from given cards and moves
    Replay(Replay),
    /// List the built-in rules, or show one as a rule file
    Rules(Rules),
    /// Work out the player's expected return under best play, or under a strategy
    Odds(Odds),
    /// Rank the legal moves on a hand by expected return
    Advise(Advise),
    /// Show the strategy chart
    Chart(Chart),
    /// Fit counting systems to the rule, and work out its indices
    Count(Count),
    /// Find a counter's bets for a bankroll and a table, with the win and the risk
    Plan(Plan),
    /// Play many rounds and report the result
    Simulate(Simulate),
    /// Show a saved player's record
    Stats(Stats),
    /// Show the latest saved rounds, each with the command that replays it
    History(History),
    /// Print completions for a shell
    Completions {
        /// The shell to complete for
        #[arg(value_enum, ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

impl Command {
    /// `None` for a command that has no flags for it.
    pub fn style(&self) -> Option<Style> {
        match self {
            Self::Play(args) => Some(args.style),
            Self::Learn(args) => Some(args.style),
            Self::Train(args) => Some(args.style),
            Self::Replay(args) => Some(args.style),
            Self::Rules(args) => Some(args.style),
            Self::Odds(args) => Some(args.style),
            Self::Advise(args) => Some(args.style),
            Self::Chart(args) => Some(args.style),
            Self::Count(args) => Some(args.style),
            Self::Plan(args) => Some(args.style),
            Self::Simulate(args) => Some(args.style),
            Self::Stats(args) => Some(args.style),
            Self::History(args) => Some(args.style),
            Self::Completions { .. } => None,
        }
    }
}
