//! A strategy chart, as people and programs read it.
//!
//! Each cell is written as a [`code`] such as `Dh`, and each section of the chart is a [`grid`] of
//! them. [`Grids`] is all of those, with a [`legend`] and [`notes`]; a counter's are [`indexed`].
//! They are shown on a terminal, or as a web [`page`].
//!
//! The [`report`] is what `chart` prints, with its [`json`].

mod code;
mod grid;
mod grids;
mod indexed;
mod json;
mod legend;
mod notes;
mod page;
mod report;
pub(crate) mod words;

pub(crate) use grid::AlikeRows;
pub(crate) use grids::Grids;
pub(super) use indexed::{LEAST_WORTH_SHOWN, indexed_grids};
pub(super) use legend::LegendEntry;
pub(super) use page::{Page, Panel, TipList};
pub(crate) use report::ChartReport;
