//! The flags of `learn` and `train`.

use clap::{Arg, Args};

use super::parsers;
use super::shared::{RuleChoice, Running, Style, SystemChoice};
use crate::app::teach::{CountingDrill, Filter};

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
    #[arg(
        long,
        value_enum,
        value_delimiter = ',',
        ignore_case = true,
        conflicts_with = "drill"
    )]
    pub only: Vec<Filter>,
    /// Drill counting instead
    #[arg(long, value_enum, ignore_case = true)]
    pub drill: Option<CountingDrill>,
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

/// Only the counting drills have a use for `--system`.
fn system_needs_drill(flag: Arg) -> Arg {
    if flag.get_id() == "system" {
        flag.requires("drill")
    } else {
        flag
    }
}
