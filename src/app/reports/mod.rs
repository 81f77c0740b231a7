//! What the commands print: each result as lines for people and as JSON for programs.
//!
//! Every report is [`Printable`]. Each subject has a folder, which keeps its sentences in `words`,
//! and uses only the folders above it in this list:
//!
//! - [`rules`]: the list of rules, and one rule as a file.
//! - [`chart_file`]: a chart as CSV, written and read.
//! - [`chart`]: a chart as grids, as a web page and as JSON.
//! - [`tips`]: a chart in a few sentences.
//! - [`advice`]: the moves on one hand.
//! - [`differences`]: where a user's chart isn't ours.
//! - [`odds`]: what a rule is worth.
//! - [`counting`]: systems and their indices.
//! - [`simulation`]: what came of many rounds.
//! - [`plan`]: a counter's bets for a bankroll.
//!
//! They share the [`parts`] of a page, and how to tell of a figure's [`method`].

mod advice;
mod chart;
mod chart_file;
mod counting;
mod differences;
mod method;
mod odds;
mod parts;
mod plan;
mod printable;
mod rules;
mod simulation;
mod tips;
mod words;

pub(crate) use advice::{AdviceReport, AskedHand};
pub(crate) use chart::words as chart_words;
pub(crate) use chart::{AlikeRows, ChartReport, Grids};
pub(crate) use chart_file::{
    OwnChart, Warnings, csv_lines, exception_name, indexed_csv_lines, read_chart,
};
pub(crate) use counting::words as counting_words;
pub(crate) use counting::{
    CountReport, ListedSystem, RunningCount, needlessly_undivided, poor_fit,
};
pub(crate) use differences::{ChartFromFile, IndexDifferences};
use method::{method_note, with_method};
pub(crate) use odds::{Comparison, FixedPlay, OddsAndChart, OddsReport};
use parts::{
    NO_FIGURE, heading, heading_from, indented, paragraph, plain_row, section_title, seen_note,
    titles,
};
pub(crate) use plan::{CounterPlay, PlanReport};
pub(crate) use printable::{PAGE_WIDTH, Printable};
pub(crate) use rules::{RuleFile, RuleList};
pub(crate) use simulation::{FilePlay, IndexPlay, Play, SimulatedPlayer, SimulationReport};
pub(crate) use tips::words as tip_words;
pub(crate) use tips::{TipsReport, tip_list};
