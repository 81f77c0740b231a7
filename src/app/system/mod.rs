//! The terminal, the files and the signals.

mod console;
mod files;
mod input;
mod later;
mod progress;
mod replace;
mod signals;
pub(crate) mod terminal;
pub(crate) mod wait_error;
mod words;

pub(crate) use console::Console;
pub(crate) use files::{Unreadable, read_text, read_text_leniently};
pub(crate) use input::Input;
pub(crate) use later::{
    Impatient, Interrupted, Later, WaitSoFar, Waiter, WorkInProgress, wait_for,
};
pub(crate) use progress::{Bar, Forecast};
pub(crate) use replace::{create_file, remove_drafts, replace_file};
pub(crate) use signals::{Signals, Waited};
