//! How each kind of value is spelled: [`read`] from text, and [written](mod@write) as TOML.

mod ratio;
pub(super) mod read;
pub(super) mod write;
