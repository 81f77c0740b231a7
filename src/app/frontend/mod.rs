//! The ways to sit at the table. Each is a [`Frontend`](crate::app::session::Frontend): it shows the
//! session's news, and answers its questions.
//!
//! | Front end | Who it is for |
//! |---|---|
//! | [`screen`] | A person at a terminal. |
//! | [`plain`] | A person or a pipe, line by line. |
//! | [`json`] | A program. |
//! | [`replay`] | Nobody: a script makes the moves of one round. |
//!
//! [`FrontendKind`] chooses among the first three and opens one, so a new front end is a module here and a
//! variant there. The rest is what they share: [`answers`] reads what is typed, [`hints`] gets help from the
//! coach, [`stops`] reports help that fails, [`narration`] tells the news in [`words`], [`transcript`] adds
//! the table to those, [`tray`] draws the discards, [`key_labels`] offers the keys, and the [`Summary`] ends
//! a session.

mod answers;
mod hints;
mod json;
mod key_labels;
mod kind;
mod narration;
mod plain;
mod replay;
mod screen;
mod stops;
mod summary;
mod transcript;
mod tray;
mod words;

pub(crate) use kind::{FrontendKind, Setup};
pub(crate) use replay::{RoundReport, Script};
pub(crate) use summary::Summary;
