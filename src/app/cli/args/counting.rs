//! The flags of `count` and `plan`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::parsers;
use super::plan_parsers::{self, TableBets};
use super::shared::{Output, RuleChoice, Running, Style, SystemChoice, TableChoice};
use crate::app::text::typed::money::Money;

#[derive(Args)]
pub(in crate::app::cli) struct Count {
    #[command(flatten)]
    pub system: SystemChoice,
    #[command(flatten)]
    pub running: Running,
    /// How many indices to show, the most valuable first, or all
    #[arg(long, value_name = "N", default_value = "18", value_parser = parsers::indices)]
    pub indices: usize,
    /// How to write it; csv is the chart with its indices [default: by the ending of --output; else text]
    #[arg(long, value_enum, ignore_case = true)]
    pub format: Option<CountFormat>,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub style: Style,
}

#[derive(ValueEnum, Clone, Copy, PartialEq, Eq)]
pub(in crate::app::cli) enum CountFormat {
    Text,
    Csv,
    Json,
}

#[derive(Args)]
pub(in crate::app::cli) struct Plan {
    /// All that you are prepared to lose, as in 50000, 50k or '$50,000'
    #[arg(long, value_name = "MONEY")]
    #[arg(value_parser = plan_parsers::money, allow_hyphen_values = true)]
    pub bankroll: Money,
    /// The table's smallest and largest bet, as in 25-500 [default: the rule's]
    #[arg(long, value_name = "MIN-MAX")]
    #[arg(value_parser = plan_parsers::table_bets, allow_hyphen_values = true)]
    pub bets: Option<TableBets>,
    /// The highest chance of ever losing the bankroll
    #[arg(long, value_name = "CHANCE", default_value = "5%")]
    #[arg(value_parser = plan_parsers::risk, allow_hyphen_values = true)]
    pub risk: f64,
    /// The length of your trip
    #[arg(long, value_name = "N", default_value = "20")]
    #[arg(value_parser = plan_parsers::hours, allow_hyphen_values = true)]
    pub hours: f64,
    /// Every bet is a multiple of this
    #[arg(long, value_name = "MONEY", default_value = "5")]
    #[arg(value_parser = plan_parsers::money, allow_hyphen_values = true)]
    pub chip: Money,
    /// The rounds that the table deals in an hour, whether you play them or watch
    #[arg(long, value_name = "N", default_value = "100")]
    #[arg(value_parser = parsers::whole(1..=10_000), allow_hyphen_values = true)]
    pub rounds_per_hour: u64,
    #[command(flatten)]
    pub system: SystemChoice,
    #[command(flatten)]
    pub running: Running,
    /// Play the chart with this many of the most valuable indices, or all [default: 18]
    #[arg(long, value_name = "N", value_parser = parsers::indices)]
    pub indices: Option<usize>,
    /// Play a chart of your own as CSV, with its own indices; or chart, for ours with none
    #[arg(long, value_name = "FILE")]
    pub strategy: Option<PathBuf>,
    /// The rounds to measure the plan on, as in 500M [default: what it needs, up to about ten seconds' worth]
    #[arg(long, value_name = "N", value_parser = plan_parsers::rounds, allow_hyphen_values = true)]
    pub rounds: Option<u64>,
    /// Deal other cards
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = parsers::seed)]
    pub seed: u64,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = parsers::threads)]
    pub threads: Option<NonZeroUsize>,
    /// How to write it; html prints on one sheet [default: by the ending of --output; else text]
    #[arg(long, value_enum, ignore_case = true)]
    pub format: Option<PlanFormat>,
    #[command(flatten)]
    pub table: TableChoice,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub style: Style,
}

#[derive(ValueEnum, Clone, Copy, PartialEq, Eq)]
pub(in crate::app::cli) enum PlanFormat {
    Text,
    Json,
    Html,
}
