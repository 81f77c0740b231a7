//! How a user's chart differs from ours.

pub(crate) mod cells;
pub(crate) mod indices;
