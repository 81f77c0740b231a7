//! Saved players: what is kept, and how it is kept safe.

mod error;
mod preferences;
mod record;
mod rule_record;
mod saved_round;
mod store;

pub(crate) use error::ProfileError;
pub(crate) use preferences::Preferences;
pub(crate) use record::Record;
pub(crate) use rule_record::{LEARNED, RuleRecord, Tally};
pub(crate) use saved_round::SavedRound;
pub(crate) use store::{Profile, Store};
