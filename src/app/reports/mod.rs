//! What the commands print: each result as lines for people and as JSON for programs.

pub(crate) mod advice;
mod by_count;
pub(crate) mod chart;
pub(crate) mod chart_file;
pub(crate) mod chart_from_file;
pub(crate) mod chart_words;
pub(crate) mod comparison;
mod counter_json;
pub(crate) mod counting;
pub(crate) mod counting_words;
mod error_bars;
mod figure;
pub(crate) mod fixed_play;
pub(crate) mod grid;
mod html;
pub(crate) mod index_differences;
mod indexed_grid;
pub(crate) mod odds;
pub(crate) mod plan;
mod printable;
pub(crate) mod rules;
pub(crate) mod simulated_player;
pub(crate) mod simulation;

pub(crate) use printable::{PAGE_WIDTH, Printable};
use printable::{heading, heading_from, method_note, paragraph, seen_note, titles, with_method};
