//! What `advise` prints.

pub(crate) mod report;
