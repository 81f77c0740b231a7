//! What `chart` prints.

pub(crate) mod grids;
pub(crate) mod indexed;
pub(crate) mod page;
pub(crate) mod report;
pub(crate) mod words;
