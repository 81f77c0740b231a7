//! What `rules` prints.

pub(crate) mod list;
