//! What `odds` prints.

pub(crate) mod comparison;
pub(crate) mod fixed_play;
pub(crate) mod report;
