//! The commands and their flags.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::plan_values::{self, TableBets};
use super::values;
use crate::app::session::frontend::Sort;
use crate::app::text::typed::money::Money;
use crate::language::Language;
use crate::model::Chips;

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
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Subcommand)]
pub(super) enum Command {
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

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Rule")]
pub(super) struct RuleChoice {
    /// A built-in rule (see `blackjack rules`), a rule file, or shorthand such as "6D H17 DAS"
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
    #[arg(
        long,
        value_enum,
        default_value_t,
        value_name = "WHEN",
        ignore_case = true
    )]
    pub color: Colour,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(super) struct Output {
    /// Write to this file, in UTF-8
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Let --output replace a file that exists
    #[arg(long, requires = "output")]
    pub force: bool,
}

#[derive(Args, Clone, Copy)]
pub(super) struct Running {
    /// Go by the running count, without dividing, as an unbalanced system such as ko is meant to
    #[arg(id = "running", long = "running")]
    pub is_on: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Table")]
pub(super) struct TableChoice {
    /// Seat this many players before you, who follow the chart
    #[arg(long, value_name = "N", default_value = "0", hide_default_value = true, value_parser = values::whole(0..=6))]
    pub bots: u64,
    /// Play this many hands in each round, with the bet on each
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::whole(1..=7))]
    pub spots: u64,
    /// Watch until the count reaches this
    #[arg(long, value_name = "COUNT", value_parser = values::count, allow_hyphen_values = true)]
    pub enter: Option<i32>,
    /// Stop playing once the count falls below this [default: that of --enter]
    #[arg(long, value_name = "COUNT", value_parser = values::count, allow_hyphen_values = true)]
    pub leave: Option<i32>,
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
    /// Start with this many chips; nothing is saved
    #[arg(long, value_name = "N", value_parser = values::chips, allow_hyphen_values = true)]
    pub chips: Option<Chips>,
    /// Seat this many more players, who follow the chart
    #[arg(long, value_name = "N", default_value = "0", hide_default_value = true, value_parser = values::whole(0..=6))]
    pub bots: u64,
    /// Make a side bet, as in 21+3=5; may be repeated
    #[arg(long = "side-bet", value_name = "NAME=CHIPS")]
    pub side_bets: Vec<String>,
    /// Deal these cards first, as in "AS 10h K"; nothing is saved
    #[arg(long, value_name = "CARDS")]
    pub cards: Option<String>,
    /// Repeat a shuffle; nothing is saved
    #[arg(long, value_name = "N", value_parser = values::seed)]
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
    /// hi-lo (the default), ko, hi-opt-1, hi-opt-2, zen, omega-2, halves, best, or ten tags for A to 10
    #[arg(long, value_name = "SYSTEM", allow_hyphen_values = true)]
    pub system: Option<String>,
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
pub(super) struct Replay {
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
    #[arg(long, value_name = "N", value_parser = values::held_chips)]
    pub chips: Option<Chips>,
    /// Make a side bet, as in 21+3=5; may be repeated
    #[arg(long = "side-bet", value_name = "NAME=CHIPS")]
    pub side_bets: Vec<String>,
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
    pub output: Output,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args)]
pub(super) struct Odds {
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
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = values::seed)]
    pub seed: u64,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args)]
pub(super) struct Advise {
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
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = values::seed)]
    pub seed: u64,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args)]
pub(super) struct Chart {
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
pub(super) enum Format {
    Text,
    Compact,
    Csv,
    Json,
    Html,
}

#[derive(Args)]
pub(super) struct Simulate {
    /// How many rounds, as in 10000000, 10_000_000 or 10M
    #[arg(long, value_name = "N", default_value = "10M", value_parser = values::rounds, allow_hyphen_values = true)]
    pub rounds: u64,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::threads)]
    pub threads: Option<NonZeroUsize>,
    /// How to play: best (the default), chart, dealer, or a chart of your own as CSV
    #[arg(long, value_name = "NAME|FILE")]
    pub strategy: Option<PathBuf>,
    /// hi-lo (the default), ko, hi-opt-1, hi-opt-2, zen, omega-2, halves, best, or ten tags for A to 10
    #[arg(long, value_name = "SYSTEM", allow_hyphen_values = true)]
    pub system: Option<String>,
    #[command(flatten)]
    pub running: Running,
    /// Play the chart with this many of the most valuable indices, or all
    #[arg(long, value_name = "N", value_parser = values::indices)]
    pub indices: Option<usize>,
    /// Add the risk of ruin with this many units
    #[arg(long, value_name = "UNITS", value_parser = values::whole(1..=1_000_000_000), allow_hyphen_values = true)]
    pub bankroll: Option<u64>,
    /// Size bets by the count: count:units steps like 1:2,2:4,4:8, with 1 unit below them, or the best ramp in a range like 1-12
    #[arg(long, value_name = "STEPS", allow_hyphen_values = true)]
    pub spread: Option<String>,
    /// Repeat a run, on any number of threads
    #[arg(long, value_name = "N", value_parser = values::seed)]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub table: TableChoice,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args)]
pub(super) struct Count {
    /// hi-lo (the default), ko, hi-opt-1, hi-opt-2, zen, omega-2, halves, best, or ten tags for A to 10
    #[arg(long, value_name = "SYSTEM", allow_hyphen_values = true)]
    pub system: Option<String>,
    #[command(flatten)]
    pub running: Running,
    /// How many indices to show, the most valuable first, or all
    #[arg(long, value_name = "N", default_value = "18", value_parser = values::indices)]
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
pub(super) enum CountFormat {
    Text,
    Csv,
    Json,
}

#[derive(Args)]
pub(super) struct Plan {
    /// All that you are prepared to lose, as in 50000, 50k or '$50,000'
    #[arg(long, value_name = "MONEY", value_parser = plan_values::money, allow_hyphen_values = true)]
    pub bankroll: Money,
    /// The table's smallest and largest bet, as in 25-500 [default: the rule's]
    #[arg(long, value_name = "MIN-MAX", value_parser = plan_values::table_bets, allow_hyphen_values = true)]
    pub bets: Option<TableBets>,
    /// The highest chance of ever losing the bankroll
    #[arg(long, value_name = "CHANCE", default_value = "5%", value_parser = plan_values::risk, allow_hyphen_values = true)]
    pub risk: f64,
    /// The length of your trip
    #[arg(long, value_name = "N", default_value = "20", value_parser = plan_values::hours, allow_hyphen_values = true)]
    pub hours: f64,
    /// Every bet is a multiple of this
    #[arg(long, value_name = "MONEY", default_value = "5", value_parser = plan_values::money, allow_hyphen_values = true)]
    pub chip: Money,
    /// The rounds that the table deals in an hour, whether you play them or watch
    #[arg(long, value_name = "N", default_value = "100", value_parser = values::whole(1..=10_000), allow_hyphen_values = true)]
    pub rounds_per_hour: u64,
    /// hi-lo (the default), ko, hi-opt-1, hi-opt-2, zen, omega-2, halves, best, or ten tags for A to 10
    #[arg(long, value_name = "SYSTEM", allow_hyphen_values = true)]
    pub system: Option<String>,
    #[command(flatten)]
    pub running: Running,
    /// Play the chart with this many of the most valuable indices, or all [default: 18]
    #[arg(long, value_name = "N", value_parser = values::indices)]
    pub indices: Option<usize>,
    /// Play a chart of your own as CSV, with its own indices; or chart, for ours with none
    #[arg(long, value_name = "FILE")]
    pub strategy: Option<PathBuf>,
    /// The rounds to measure the plan on, as in 500M [default: what it needs, up to about ten seconds' worth]
    #[arg(long, value_name = "N", value_parser = plan_values::rounds, allow_hyphen_values = true)]
    pub rounds: Option<u64>,
    /// Deal other cards
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = values::seed)]
    pub seed: u64,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::threads)]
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
pub(super) enum PlanFormat {
    Text,
    Json,
    Html,
}

#[derive(Args)]
pub(super) struct Learn {
    /// Teach line by line rather than on the full screen
    #[arg(long)]
    pub plain: bool,
    #[command(flatten)]
    pub rule: RuleChoice,
    #[command(flatten)]
    pub style: Style,
}

#[derive(ValueEnum, Clone, Copy)]
pub(super) enum Drill {
    RunningCount,
    TrueCount,
    Indices,
}

#[derive(Args)]
pub(super) struct Train {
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
    pub only: Vec<Sort>,
    /// Drill counting instead
    #[arg(long, value_enum, ignore_case = true)]
    pub drill: Option<Drill>,
    /// hi-lo (the default), ko, hi-opt-1, hi-opt-2, zen, omega-2, halves, best, or ten tags for A to 10
    #[arg(
        long,
        value_name = "SYSTEM",
        allow_hyphen_values = true,
        requires = "drill"
    )]
    pub system: Option<String>,
    #[command(flatten)]
    pub running: Running,
    /// The seconds that each card of the running count stays [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = values::pace)]
    pub pace: Option<f64>,
    /// Repeat a series of drills; nothing is read or saved
    #[arg(long, value_name = "N", value_parser = values::seed)]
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

#[derive(Args)]
pub(super) struct Stats {
    /// Whose record
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args)]
pub(super) struct History {
    /// Whose rounds
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// How many of the latest rounds; 200 are kept
    #[arg(long, value_name = "N", default_value = "20", value_parser = values::whole(1..=u32::MAX.into()))]
    pub last: u64,
    #[command(flatten)]
    pub style: Style,
}
