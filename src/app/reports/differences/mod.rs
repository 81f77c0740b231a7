//! How a user's chart differs from ours: in its [`cells`], in its [`indices`], and in what it
//! [`cost`]s as a whole.

mod cells;
mod cost;
mod indices;
mod words;

pub(crate) use cells::ChartFromFile;
pub(super) use cost::{add_cost_json, cost_in_words};
pub(crate) use indices::IndexDifferences;
