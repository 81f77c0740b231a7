//! A chart's tips, as people and programs read them.
//!
//! The [`report`] is what `chart --format tips` prints, with its [`json`]. The printed chart has them
//! on its [`sheet`]. The coach and the drills use the same [`words`].

mod json;
mod report;
mod sheet;
pub(crate) mod words;

pub(crate) use report::TipsReport;
pub(crate) use sheet::tip_list;
