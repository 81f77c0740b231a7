//! The front ends: plain lines, a full screen, and JSON for bots.
//!
//! A [`Session`] runs the game and keeps a [`Scene`] of what can be seen. It tells a [`Frontend`]
//! the [`News`] and asks it each [`Question`], so all of them play the same game in the same [`Words`].

mod console;
mod frontend;
mod input;
mod json;
mod line;
mod plain;
pub(crate) mod report;
mod scene;
mod screen;
mod session;
mod signals;
mod train;
mod words;

pub(crate) use console::Console;
pub(crate) use frontend::{Frontend, News, Question, Reply};
pub(crate) use input::Input;
pub(crate) use json::Bot;
pub(crate) use line::{Line, Tone};
pub(crate) use plain::{Plain, transcript};
pub(crate) use scene::Scene;
pub(crate) use screen::Screen;
pub(crate) use session::{Guest, Session, TableOptions};
pub(crate) use signals::Signals;
pub(crate) use train::Trainer;
pub(crate) use words::Words;
