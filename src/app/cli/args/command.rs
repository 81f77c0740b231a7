//! The commands. Their doc comments, like those of the flags, are the English help.

use clap::{Parser, Subcommand};

use super::counting::{Count, Plan};
use super::playing::{Play, Replay};
use super::records::{History, Stats};
use super::reports::{Advise, Chart, Odds, Rules, Simulate};
use super::shared::Style;
use super::teaching::{Learn, Train};

const EXAMPLES: &str = "\
Examples:
  blackjack                                 Play the classic game
  blackjack learn                           Learn it in five minutes
  blackjack --rule vegas --coach            Play with a coach who prices your mistakes
  blackjack --player Ann --player 민수 --lang ko
  blackjack rules vegas --output mine.toml  Start a rule file of your own
  blackjack odds --set blackjack_pays=6:5 --against classic
  blackjack chart --rule \"6D H17 DAS LS\"
  blackjack advise \"10 6\" --vs 10
  blackjack plan --rule \"6D S17 DAS 75%\" --bankroll 50000 --bets 25-500
  blackjack replay --cards \"AS 9D KH 7C\" --json";

/// Terminal blackjack, with exact odds, a strategy chart and a coach for any rule.
#[derive(Parser)]
#[command(name = "blackjack", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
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
    pub fn style(&self) -> Style {
        match self {
            Self::Play(Play { style, .. })
            | Self::Replay(Replay { style, .. })
            | Self::Rules(Rules { style, .. })
            | Self::Odds(Odds { style, .. })
            | Self::Advise(Advise { style, .. })
            | Self::Chart(Chart { style, .. })
            | Self::Simulate(Simulate { style, .. })
            | Self::Train(Train { style, .. })
            | Self::Learn(Learn { style, .. })
            | Self::Count(Count { style, .. })
            | Self::Plan(Plan { style, .. })
            | Self::History(History { style, .. })
            | Self::Stats(Stats { style, .. }) => *style,
            Self::Completions { .. } => Style::default(),
        }
    }
}
