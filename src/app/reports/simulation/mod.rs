//! What `simulate` prints.

pub(crate) mod by_count;
pub(crate) mod counter_json;
pub(crate) mod error_bars;
pub(crate) mod figure;
pub(crate) mod player;
pub(crate) mod report;
