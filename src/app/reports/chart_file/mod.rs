//! A chart as CSV, both ways. `docs/charts.md` describes the file.

mod label;
mod read;
mod write;

pub(crate) use label::Label;
pub(crate) use read::{OwnChart, Warnings, read_chart};
pub(crate) use write::{csv_lines, index_text, indexed_csv_lines};
