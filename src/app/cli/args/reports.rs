//! The flags of the commands that report on a rule.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::parsers;
use super::shared::{Output, RuleChoice, Running, Style, SystemChoice, TableChoice};

#[derive(Args)]
pub(in crate::app::cli) struct Rules {
    /// The rule to show in full
    #[arg(value_name = "NAME|FILE", conflicts_with = "rule")]
    pub shown: Option<PathBuf>,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args)]
pub(in crate::app::cli) struct Odds {
    /// How to play: best (the default), chart, dealer, or a chart of your own as CSV
    #[arg(long, value_name = "NAME|FILE")]
    pub strategy: Option<PathBuf>,
    /// Compare with this rule, which --set doesn't touch
    #[arg(long, value_name = "NAME|FILE")]
    pub against: Option<PathBuf>,
    /// Cards that have left the deck
    #[arg(
        long,
        value_name = "CARDS",
        default_value = "",
        hide_default_value = true
    )]
    pub seen: String,
    /// The seed, for a rule that has to be simulated
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = parsers::seed)]
    pub seed: u64,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args)]
pub(in crate::app::cli) struct Advise {
    /// The player's hand, as in "10 6", A7, 16 or "soft 18"
    #[arg(required = true)]
    pub hand: Vec<String>,
    /// The dealer's face-up cards
    #[arg(
        long,
        value_name = "CARDS",
        default_value = "",
        hide_default_value = true
    )]
    pub vs: String,
    /// Other cards that have left the deck
    #[arg(
        long,
        value_name = "CARDS",
        default_value = "",
        hide_default_value = true
    )]
    pub seen: String,
    /// The seed, for a rule that has to be simulated
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = parsers::seed)]
    pub seed: u64,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args)]
pub(in crate::app::cli) struct Chart {
    /// How to write it [default: by the ending of --output; compact on a terminal; else text]
    #[arg(long, value_enum, ignore_case = true)]
    pub format: Option<Format>,
    /// Cards that have left the deck
    #[arg(
        long,
        value_name = "CARDS",
        default_value = "",
        hide_default_value = true
    )]
    pub seen: String,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub style: Style,
}

#[derive(ValueEnum, Clone, Copy, PartialEq, Eq)]
pub(in crate::app::cli) enum Format {
    Text,
    Compact,
    Csv,
    Json,
    Html,
    Tips,
}

#[derive(Args)]
pub(in crate::app::cli) struct Simulate {
    /// How many rounds, as in 10000000, 10_000_000 or 10M
    #[arg(long, value_name = "N", default_value = "10M")]
    #[arg(value_parser = parsers::rounds, allow_hyphen_values = true)]
    pub rounds: u64,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = parsers::threads)]
    pub threads: Option<NonZeroUsize>,
    /// How to play: best (the default), chart, dealer, or a chart of your own as CSV
    #[arg(long, value_name = "NAME|FILE")]
    pub strategy: Option<PathBuf>,
    #[command(flatten)]
    pub system: SystemChoice,
    #[command(flatten)]
    pub running: Running,
    /// Play the chart with this many of the most valuable indices, or all
    #[arg(long, value_name = "N", value_parser = parsers::indices)]
    pub indices: Option<usize>,
    /// Add the risk of ruin with this many units
    #[arg(long, value_name = "UNITS")]
    #[arg(value_parser = parsers::whole(1..=1_000_000_000), allow_hyphen_values = true)]
    pub bankroll: Option<u64>,
    /// Size bets by the count: count:units steps like 1:2,2:4,4:8, with 1 unit below them, or the best ramp in a range like 1-12
    #[arg(long, value_name = "STEPS", allow_hyphen_values = true)]
    pub spread: Option<String>,
    /// Repeat a run, on any number of threads
    #[arg(long, value_name = "N", value_parser = parsers::seed)]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub table: TableChoice,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}
