//! The flags of `play` and `replay`.

use clap::Args;

use super::parsers;
use super::shared::{RuleChoice, Running, Style, SystemChoice};
use crate::model::Chips;

#[derive(Args)]
pub(in crate::app::cli) struct Play {
    /// Seat a named player; up to 7 times
    #[arg(long = "player", value_name = "NAME")]
    pub players: Vec<String>,
    /// Bet this every round, without being asked
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    pub bet: Option<String>,
    /// Start with this many chips; nothing is saved
    #[arg(long, value_name = "N", value_parser = parsers::chips, allow_hyphen_values = true)]
    pub chips: Option<Chips>,
    /// Seat this many more players, who follow the chart
    #[arg(long, value_name = "N", default_value = "0", hide_default_value = true)]
    #[arg(value_parser = parsers::whole(0..=6))]
    pub bots: u64,
    /// Make a side bet, as in 21+3=5; may be repeated
    #[arg(long = "side-bet", value_name = "NAME=CHIPS")]
    pub side_bets: Vec<String>,
    /// Deal these cards first, as in "AS 10h K"; nothing is saved
    #[arg(long, value_name = "CARDS")]
    pub cards: Option<String>,
    /// Repeat a shuffle; nothing is saved
    #[arg(long, value_name = "N", value_parser = parsers::seed)]
    pub seed: Option<u64>,
    /// Price each mistake, and split the result into skill and luck
    #[arg(long)]
    pub coach: bool,
    /// Start without the coach, even if it was on last time
    #[arg(long, conflicts_with = "coach")]
    pub no_coach: bool,
    /// Show the count, and let the coach use every card seen
    #[arg(long)]
    pub count: bool,
    /// Start without the count, even if it was on last time
    #[arg(long, conflicts_with_all = ["count", "system", "running"])]
    pub no_count: bool,
    #[command(flatten)]
    pub system: SystemChoice,
    #[command(flatten)]
    pub running: Running,
    /// Neither read nor write saved players
    #[arg(long)]
    pub no_save: bool,
    /// Play line by line rather than on the full screen
    #[arg(long)]
    pub plain: bool,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args)]
pub(in crate::app::cli) struct Replay {
    /// The cards in the order dealt, as in "AS 9D KH 7C"
    #[arg(long, value_name = "CARDS")]
    pub cards: String,
    /// The moves in order, as in "decline hit stand"
    #[arg(
        long,
        value_name = "MOVES",
        default_value = "",
        hide_default_value = true
    )]
    pub actions: String,
    /// The opening bet [default: 10, or the nearest that the table takes]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    pub bet: Option<String>,
    /// The chips that the player has [default: 1000]
    #[arg(long, value_name = "N", value_parser = parsers::held_chips)]
    pub chips: Option<Chips>,
    /// Make a side bet, as in 21+3=5; may be repeated
    #[arg(long = "side-bet", value_name = "NAME=CHIPS")]
    pub side_bets: Vec<String>,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}
