//! The flags of the commands that show what is saved.

use clap::Args;

use super::parsers;
use super::shared::Style;

#[derive(Args)]
pub(in crate::app::cli) struct Stats {
    /// Whose record
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args)]
pub(in crate::app::cli) struct History {
    /// Whose rounds
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// How many of the latest rounds; 200 are kept
    #[arg(long, value_name = "N", default_value = "20")]
    #[arg(value_parser = parsers::whole(1..=u32::MAX.into()))]
    pub last: u64,
    #[command(flatten)]
    pub style: Style,
}
