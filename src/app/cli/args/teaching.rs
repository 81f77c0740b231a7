//! The flags of `learn` and `train`.

use clap::{Arg, Args, ValueEnum};

use super::parsers;
use super::shared::{RuleChoice, Running, Style, SystemChoice};
use crate::app::teach::Filter;

#[derive(Args)]
pub(in crate::app::cli) struct Learn {
    /// Teach line by line rather than on the full screen
    #[arg(long)]
    pub plain: bool,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args)]
#[command(mut_args = system_needs_drill)]
pub(in crate::app::cli) struct Train {
    /// Whose mistakes to drill
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// Drill just these
    #[arg(long, value_enum, value_delimiter = ',', ignore_case = true)]
    pub only: Vec<Filter>,
    /// What to drill: the chart as tips, a skill of counting, or a whole shoe as an exam [default: tips, on a terminal]
    #[arg(long, value_enum, ignore_case = true)]
    pub drill: Option<Drill>,
    /// Show no hand's total, so that you add up the cards
    #[arg(long)]
    pub hide_total: bool,
    /// The bets that the exam expects: count:units steps like 1:2,2:4,4:8, or the best ramp in a range like 1-12 [default: a simple one from 1 to 8]
    #[arg(long, value_name = "STEPS", allow_hyphen_values = true)]
    pub spread: Option<String>,
    #[command(flatten)]
    pub system: SystemChoice,
    #[command(flatten)]
    pub running: Running,
    /// The seconds that each card of the running count stays [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = parsers::pace)]
    pub pace: Option<f64>,
    /// Repeat a series of drills; nothing is read or saved
    #[arg(long, value_name = "N", value_parser = parsers::seed)]
    pub seed: Option<u64>,
    /// Neither read nor write saved players
    #[arg(long)]
    pub no_save: bool,
    /// Drill line by line rather than on the full screen
    #[arg(long)]
    pub plain: bool,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(in crate::app::cli) enum Drill {
    Tips,
    RunningCount,
    CardPairs,
    Countdown,
    TrueCount,
    Tray,
    Indices,
    Shoe,
}

/// Only the counting drills have a use for `--system`.
fn system_needs_drill(flag: Arg) -> Arg {
    if flag.get_id() == "system" {
        flag.requires("drill")
    } else {
        flag
    }
}
