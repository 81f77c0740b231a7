//! The full-screen table.
//!
//! To ask a question, the [`Screen`] builds a stack of [`layers`]: the shortcuts at the bottom, the
//! question's prompt on them, and on top any page that the player opens. It draws them over the
//! [`table`], takes a key from the [`window`], and hands it to the top layer, which takes it or passes
//! it down. That goes on until a layer has the answer.
//!
//! | Part | Files |
//! |---|---|
//! | Asking and waiting | [`screen`], at the [`pacing`] that the player wants. |
//! | Its two roles | The front end of a [`game`], and a [`classroom`] for drills. |
//! | Anything but an answer | [`deeds`] carries out the [`commands`], most of which open one of the [`pages`]. |
//! | What is kept for next time | [`memory`]. |
//!
//! A new page is a file in [`pages`], a [`commands::Command`] that [`deeds`] opens it for, and its [`words`].

mod classroom;
mod commands;
mod deeds;
mod game;
mod layers;
mod memory;
mod pacing;
mod pages;
#[allow(clippy::module_inception, reason = "the file is named for its type")]
mod screen;
mod table;
#[cfg(test)]
mod tests;
mod window;
mod words;

pub(super) use screen::Screen;
pub(super) use window::TerminalWindow;
