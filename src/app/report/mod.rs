//! What the commands print: each result as lines for people and as JSON for programs.

pub(crate) mod advice;
mod by_count;
pub(crate) mod chart;
pub(crate) mod chart_from_file;
pub(crate) mod comparison;
mod counter_json;
pub(crate) mod counting;
mod error_bars;
mod figure;
pub(crate) mod fixed_play;
pub(crate) mod grid;
pub(crate) mod history;
mod html;
pub(crate) mod index_differences;
mod indexed_grid;
pub(crate) mod odds;
pub(crate) mod plan;
mod printable;
pub(crate) mod round;
pub(crate) mod rules;
pub(crate) mod simulated_player;
pub(crate) mod simulation;
pub(crate) mod stats;

pub(crate) use printable::Printable;
use printable::{
    PAGE_WIDTH, heading, heading_from, method_note, paragraph, seen_note, titles, with_method,
};
