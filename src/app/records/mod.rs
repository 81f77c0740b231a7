//! Saved players: what is kept, and how it is kept safe.

pub(crate) mod account;
mod error;
pub(crate) mod history;
mod preferences;
mod record;
mod rule_record;
mod saved_round;
mod situation;
pub(crate) mod stats;
mod store;

pub(crate) use error::ProfileError;
pub(crate) use preferences::Preferences;
pub(crate) use record::Record;
pub(crate) use rule_record::{LEARNED, RuleRecord, Tally};
pub(crate) use saved_round::SavedRound;
pub(crate) use situation::{Shape, Situation, Stage};
pub(crate) use store::{Profile, Store};
