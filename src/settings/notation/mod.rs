//! How the value of a setting is spelled.

pub(super) mod read;
