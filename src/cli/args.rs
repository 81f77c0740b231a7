//! The commands and their flags.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};

use super::values;
use crate::language::Language;

const EXAMPLES: &str = "\
Examples:
  blackjack                                 Play the classic game
  blackjack --rule vegas --coach            Play with a coach who prices your mistakes
  blackjack --player Ann --player 민수 --lang ko
  blackjack rules vegas > mine.toml         Start a rule file of your own
  blackjack odds --set blackjack_pays=6:5 --against classic
  blackjack advise \"10 6\" --vs 10
  blackjack simulate --rule vegas --rounds 10M --spread 1:1,2:4,4:8
  blackjack replay --cards \"AS 9D KH 7C\" --json";

/// Terminal blackjack, with exact odds, a strategy chart and a coach for any rule.
#[derive(Parser)]
#[command(name = "blackjack", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(super) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: Play,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play (the default): full screen on a terminal, and line by line in a pipe
    Play(Play),
    /// Settle one round from given cards and moves
    Replay(Replay),
    /// List the built-in rules, or show one as a rule file
    Rules(Rules),
    /// Work out the player's expected return under best play
    Odds(Odds),
    /// Rank the legal moves on a hand by expected return
    Advise(Advise),
    /// Show the strategy chart
    Chart(Chart),
    /// Play many rounds and report the result
    Simulate(Simulate),
    /// Drill decisions, most often those that have cost you most
    Train(Train),
    /// Show a saved player's record
    Stats(Stats),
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
            | Self::Stats(Stats { style, .. }) => *style,
            Self::Completions { .. } => Style::default(),
        }
    }
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Rule")]
pub(super) struct RuleChoice {
    /// A built-in rule (see `blackjack rules`) or a rule file
    #[arg(long, value_name = "NAME|FILE")]
    pub rule: Option<PathBuf>,
    /// Change one setting, as in decks=6; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
}

#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = "Output")]
pub(super) struct Style {
    /// The language; by default from LC_ALL, LC_MESSAGES or LANG
    #[arg(long, value_name = "en|ko", value_parser = values::language)]
    pub lang: Option<Language>,
    /// Write JSON, for programs
    #[arg(long)]
    pub json: bool,
    /// Draw with plain ASCII only
    #[arg(long)]
    pub ascii: bool,
    /// When to use colour; auto respects NO_COLOR
    #[arg(long, value_enum, default_value_t, value_name = "WHEN", ignore_case = true)]
    pub color: Colour,
}

#[derive(ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Colour {
    #[default]
    Auto,
    Always,
    Never,
}

#[derive(Args)]
pub(super) struct Play {
    /// Seat a named player; up to 7 times
    #[arg(long = "player", value_name = "NAME")]
    pub players: Vec<String>,
    /// Bet this every round, without being asked
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    pub bet: Option<String>,
    /// Deal these cards first, as in "AS 10h K"; nothing is saved
    #[arg(long, value_name = "CARDS")]
    pub cards: Option<String>,
    /// Repeat a shuffle; nothing is saved
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Price each mistake, and split the result into skill and luck
    #[arg(long)]
    pub coach: bool,
    /// Show the Hi-Lo count, and let the coach use every card seen
    #[arg(long)]
    pub count: bool,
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
pub(super) struct Replay {
    /// The cards in the order dealt, as in "AS 9D KH 7C"
    #[arg(long, value_name = "CARDS")]
    pub cards: String,
    /// The moves in order, as in "decline hit stand"
    #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true)]
    pub actions: String,
    /// The opening bet [default: 10, or the nearest that the table takes]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    pub bet: Option<String>,
    /// The chips that the player has [default: 1000]
    #[arg(long, value_name = "N")]
    pub chips: Option<u32>,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args)]
pub(super) struct Rules {
    /// The rule to show in full
    #[arg(value_name = "NAME|FILE", conflicts_with = "rule")]
    pub shown: Option<PathBuf>,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args)]
pub(super) struct Odds {
    /// Compare with this rule, which --set doesn't touch
    #[arg(long, value_name = "NAME|FILE")]
    pub against: Option<PathBuf>,
    /// The seed, for a rule that has to be simulated
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args)]
pub(super) struct Advise {
    /// The player's cards, as in "10 6"
    #[arg(required = true)]
    pub hand: Vec<String>,
    /// The dealer's face-up cards
    #[arg(long, value_name = "CARDS")]
    pub vs: String,
    /// Other cards that have left the deck
    #[arg(long, value_name = "CARDS", default_value = "", hide_default_value = true)]
    pub seen: String,
    /// The seed, for a rule that has to be simulated
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args)]
pub(super) struct Chart {
    /// How to write it [default: text]
    #[arg(long, value_enum, ignore_case = true)]
    pub format: Option<Format>,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}

#[derive(ValueEnum, Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Text,
    Csv,
    Json,
}

#[derive(Args)]
pub(super) struct Simulate {
    /// How many rounds, as in 10000000, 10_000_000 or 10M
    #[arg(long, value_name = "N", default_value = "10M", value_parser = values::rounds, allow_hyphen_values = true)]
    pub rounds: u64,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::threads)]
    pub threads: Option<NonZeroUsize>,
    /// How to play
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub strategy: StrategyName,
    /// Size bets by the Hi-Lo true count, as count:units steps like 1:1,2:4,4:8
    #[arg(long, value_name = "STEPS", allow_hyphen_values = true)]
    pub spread: Option<String>,
    /// Repeat a run, on any number of threads
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}

#[derive(ValueEnum, Clone, Copy, Default, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum StrategyName {
    /// The play that `odds` assumes
    #[default]
    Best,
    /// The strategy chart
    Chart,
    /// Copy the dealer
    Dealer,
}

#[derive(Args)]
pub(super) struct Train {
    /// Whose mistakes to drill
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// Repeat a series of drills; nothing is read or saved
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Neither read nor write saved players
    #[arg(long)]
    pub no_save: bool,
    /// Drills are always line by line, so this is allowed and already true
    #[arg(long, hide = true)]
    pub plain: bool,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args)]
pub(super) struct Stats {
    /// Whose record
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    #[command(flatten)]
    pub style: Style,
}

/// Reads the arguments, whose first is the program's name.
pub(super) fn parse(mut arguments: Vec<OsString>) -> Result<Command, clap::Error> {
    if let Some(place) = command_place(&arguments) {
        arguments[1..=place].rotate_right(1);
    }
    Cli::try_parse_from(arguments).map(|cli| cli.command.unwrap_or(Command::Play(cli.play)))
}

/// Where the command's name stands. Flags may come before it, and still belong to the command.
fn command_place(arguments: &[OsString]) -> Option<usize> {
    let cli = Cli::command();
    let flags = || cli.get_subcommands().flat_map(clap::Command::get_arguments);
    let mut place = 1;
    while let Some(name) = arguments.get(place)?.to_str()?.strip_prefix("--") {
        let takes_value =
            flags().any(|flag| flag.get_long() == Some(name) && flag.get_action().takes_values());
        place += 1 + usize::from(takes_value);
    }
    cli.find_subcommand(&arguments[place]).map(|_| place)
}
