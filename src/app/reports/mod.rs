//! What the commands print: each result as lines for people and as JSON for programs.

pub(crate) mod advice;
pub(crate) mod chart;
pub(crate) mod chart_file;
pub(crate) mod counting;
pub(crate) mod differences;
pub(crate) mod odds;
pub(crate) mod plan;
mod printable;
pub(crate) mod rules;
pub(crate) mod simulation;

pub(crate) use chart::words as chart_words;
pub(crate) use counting::words as counting_words;
pub(crate) use printable::{PAGE_WIDTH, Printable};
use printable::{heading, heading_from, method_note, paragraph, seen_note, titles, with_method};
