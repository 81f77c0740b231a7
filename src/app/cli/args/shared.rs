//! The groups of flags that several commands take.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::parsers;
use crate::language::Language;

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Rule")]
pub(in crate::app::cli) struct RuleChoice {
    /// A built-in rule (see `blackjack rules`), a rule file, or shorthand such as "6D H17 DAS"
    #[arg(long, value_name = "NAME|FILE")]
    pub rule: Option<PathBuf>,
    /// Change one setting, as in decks=6; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
}

#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = "Output")]
pub(in crate::app::cli) struct Style {
    /// The language; by default from LC_ALL, LC_MESSAGES or LANG
    #[arg(long, value_name = "en|ko", value_parser = parsers::language)]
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

#[derive(ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::app::cli) enum Colour {
    #[default]
    Auto,
    Always,
    Never,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(in crate::app::cli) struct Output {
    /// Write to this file, in UTF-8
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Let --output replace a file that exists
    #[arg(long, requires = "output")]
    pub force: bool,
}

#[derive(Args, Clone, Copy)]
pub(in crate::app::cli) struct Running {
    /// Go by the running count, without dividing, as an unbalanced system such as ko is meant to
    #[arg(id = "running", long = "running")]
    pub is_on: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Table")]
pub(in crate::app::cli) struct TableChoice {
    /// Seat this many players before you, who follow the chart
    #[arg(long, value_name = "N", default_value = "0", hide_default_value = true, value_parser = parsers::whole(0..=6))]
    pub bots: u64,
    /// Play this many hands in each round, with the bet on each
    #[arg(long, value_name = "N", default_value = "1", value_parser = parsers::whole(1..=7))]
    pub spots: u64,
    /// Watch until the count reaches this
    #[arg(long, value_name = "COUNT", value_parser = parsers::count, allow_hyphen_values = true)]
    pub enter: Option<i32>,
    /// Stop playing once the count falls below this [default: that of --enter]
    #[arg(long, value_name = "COUNT", value_parser = parsers::count, allow_hyphen_values = true)]
    pub leave: Option<i32>,
}
