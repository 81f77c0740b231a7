//! Saved players: what is kept, and how it is kept safe.

mod error;
mod record;
mod store;

pub(crate) use error::ProfileError;
pub(crate) use record::{Record, RuleRecord, Tally};
pub(crate) use store::{Profile, Store};
