//! Saved players: what is kept, how it is kept safe, and how it is shown.
//!
//! | Part | Files |
//! |---|---|
//! | In play | The [`Accounts`] listen to the session. Each [`Account`] has one player's record open. |
//! | The format | A [`Record`] has a [`RuleRecord`] for each [`RecordKey`], the [`chip_history`], the last [`SavedRound`]s and the [`Preferences`]. A mistake is kept under its [`Situation`], and an exam as its [`ExamScore`]. |
//! | On disk | The [`Store`] is the folder, and a [`StoreError`] what can go wrong there. A file's name has a [`hash`] in it, and chips are saved as whole [`hundredths`]. |
//! | Shown | [`Stats`], with its [`chip_plot`], and [`History`]. |
//!
//! To add a figure:
//!
//! 1. Give [`RuleRecord`] a field with `#[serde(default)]`, so that older files open, and a line in its `absorb`.
//! 2. Raise [`record::VERSION`], so that an older program calls the new files newer, and not damaged.
//! 3. Count it in [`Account::enter`], and give it a column and a key of the JSON in [`stats`].

mod account;
mod accounts;
mod chip_history;
mod chip_plot;
mod error;
mod exam_score;
mod hash;
mod history;
mod hundredths;
mod preferences;
mod record;
mod record_key;
mod rule_record;
mod saved_round;
mod situation;
mod stats;
mod store;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use account::{Account, DEFAULT_PLAYER, shown_name};
pub(crate) use accounts::Accounts;
pub(crate) use error::StoreError;
pub(crate) use exam_score::{ExamScore, Marks};
pub(crate) use history::History;
pub(crate) use preferences::Preferences;
pub(crate) use record::Record;
pub(crate) use record_key::RecordKey;
pub(crate) use rule_record::{Grade, LEARNED, RuleRecord, WeakSpot};
pub(crate) use saved_round::SavedRound;
pub(crate) use situation::{Detail, Shape, Situation};
pub(crate) use stats::Stats;
pub(crate) use store::Store;
pub(crate) use words::record_title;
