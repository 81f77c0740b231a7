//! The coach: what each move is worth, from what the player can see, and why.

#[allow(clippy::module_inception, reason = "the file is named for its type")]
mod coach;
mod hint;
mod hint_request;
mod words;

pub(crate) use coach::{Coach, Spotted};
pub(crate) use hint::{Hint, InsuranceOdds, Mistake, Overruled, Review};
