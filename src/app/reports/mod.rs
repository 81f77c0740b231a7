//! What the commands print: each result as lines for people and as JSON for programs.
//!
//! Every report is [`Printable`]. Each subject has a folder, which keeps its sentences in `words`,
//! and uses only the folders above it in this list:
//!
//! - [`rules`]: the list of rules, and one rule as a file.
//! - [`advice`]: the moves on one hand.
//! - [`chart_file`]: a chart as CSV, written and read.
//! - [`chart`]: a chart as grids, as a web page and as JSON.
//! - [`differences`]: where a user's chart isn't ours.
//! - [`odds`]: what a rule is worth.
//! - [`counting`]: systems and their indices.
//! - [`simulation`]: what came of many rounds.
//! - [`plan`]: a counter's bets for a bankroll.
//!
//! They share the [`parts`] of a page, and how to tell of a figure's [`method`].

pub(crate) mod advice;
pub(crate) mod chart;
pub(crate) mod chart_file;
pub(crate) mod counting;
pub(crate) mod differences;
mod method;
pub(crate) mod odds;
mod parts;
pub(crate) mod plan;
mod printable;
pub(crate) mod rules;
pub(crate) mod simulation;
mod words;

pub(crate) use chart::words as chart_words;
pub(crate) use counting::words as counting_words;
use method::{method_note, with_method};
pub(crate) use parts::titles;
use parts::{heading, heading_from, paragraph, plain_row, section_title, seen_note};
pub(crate) use printable::{PAGE_WIDTH, Printable};
