//! A chart as CSV, to [`write`](mod@write) and to [`read`]. Both name a row by its [`label`].
//! `docs/charts.md` describes the file.

mod label;
mod read;
mod write;

pub(super) use label::Label;
pub(crate) use label::exception_name;
pub(crate) use read::{OwnChart, Warnings, read_chart};
pub(super) use write::index_text;
pub(crate) use write::{csv_lines, indexed_csv_lines};
