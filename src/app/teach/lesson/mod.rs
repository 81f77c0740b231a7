//! A guided lesson for any rule.
//!
//! Each [`topic`] is taught with a real round of that rule. The [`search`] finds those rounds by
//! playing the game and reading each round's [`story`], and [`lesson`] deals them to the pupil.

#[allow(clippy::module_inception, reason = "the file is named for its job")]
mod lesson;
mod search;
mod story;
mod topic;
mod words;

pub(crate) use lesson::give_lesson;
