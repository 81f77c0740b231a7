//! What the commands print: each result as lines for people and as JSON for programs.

pub(crate) mod advice;
pub(crate) mod chart;
pub(crate) mod chart_from_file;
pub(crate) mod comparison;
pub(crate) mod counting;
pub(crate) mod fixed_play;
pub(crate) mod grid;
pub(crate) mod history;
pub(crate) mod html;
pub(crate) mod odds;
mod printable;
pub(crate) mod round;
pub(crate) mod rules;
pub(crate) mod simulated_player;
pub(crate) mod simulation;
pub(crate) mod stats;
mod true_counts;

pub(crate) use printable::Printable;
use printable::{PAGE_WIDTH, heading, heading_from, method_note, seen_note, with_method};
