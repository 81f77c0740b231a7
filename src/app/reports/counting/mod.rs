//! What `count` prints.

pub(crate) mod report;
pub(crate) mod words;
