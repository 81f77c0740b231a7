//! The groups of flags that several commands take.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::parsers;
use super::words::help::{OUTPUT_HEADING, RULE_HEADING, TABLE_HEADING};
use crate::language::Language;

#[derive(Args, Clone, Default)]
#[command(next_help_heading = RULE_HEADING)]
pub(in crate::app::cli) struct RuleChoice {
    /// A built-in rule (see `blackjack rules`), a rule file, or shorthand such as "6D H17 DAS"
    #[arg(long, value_name = "NAME|FILE")]
    pub rule: Option<PathBuf>,
    /// Change one setting, as in decks=6; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
}

#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = OUTPUT_HEADING)]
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

impl Colour {
    /// Makes this the choice for all that the program writes from now on.
    pub fn apply(self) {
        let choice = match self {
            Self::Auto => anstream::ColorChoice::Auto,
            Self::Always => anstream::ColorChoice::Always,
            Self::Never => anstream::ColorChoice::Never,
        };
        choice.write_global();
    }
}

#[derive(Args)]
#[command(next_help_heading = OUTPUT_HEADING)]
pub(in crate::app::cli) struct Output {
    /// Write to this file, in UTF-8
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Let --output replace a file that exists
    #[arg(long, requires = "output")]
    pub force: bool,
}

#[derive(Args)]
pub(in crate::app::cli) struct SystemChoice {
    /// hi-lo (the default), ko, hi-opt-1, hi-opt-2, zen, omega-2, halves, best, or ten tags for A to 10
    #[arg(id = "system", long = "system", value_name = "SYSTEM")]
    #[arg(allow_hyphen_values = true)]
    pub name: Option<String>,
}

#[derive(Args, Clone, Copy)]
pub(in crate::app::cli) struct Running {
    /// Go by the running count, without dividing, as an unbalanced system such as ko is meant to
    #[arg(id = "running", long = "running")]
    pub is_on: bool,
}

#[derive(Args)]
#[command(next_help_heading = TABLE_HEADING)]
pub(in crate::app::cli) struct TableChoice {
    /// Seat this many players before you, who follow the chart
    #[arg(long, value_name = "N", default_value = "0", hide_default_value = true)]
    #[arg(value_parser = parsers::whole(0..=6))]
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
