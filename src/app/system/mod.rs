//! The machine: the terminal, the files, the signals and the threads.
//!
//! Lines come from [`Input`] and go to the [`Console`], or the full screen takes over the
//! [`terminal`]. [`Signals`] turns Ctrl-C into a request to wind up. Slow work is done [`Later`],
//! while a [`Waiter`] shows a [`Bar`] or the like, and a game that can't wait any longer ends with a [`Stop`].
//! [`files`] reads a file as text, and [`atomic_write`] writes one so that it is always whole.

mod atomic_write;
mod console;
mod files;
mod input;
mod later;
mod progress;
mod signals;
mod stop;
pub(crate) mod terminal;
mod words;

pub(crate) use atomic_write::{create_file, remove_drafts, replace_file};
pub(crate) use console::Console;
pub(crate) use files::{Unreadable, read_text, read_text_leniently};
pub(crate) use input::{Input, Pasting, TypedLine};
#[cfg(test)]
pub(crate) use later::Patient;
pub(crate) use later::{
    Impatient, Interrupted, Later, WaitSoFar, Waiter, WorkInProgress, wait_for,
};
pub(crate) use progress::{Bar, Forecast};
pub(crate) use signals::{Signals, Waited};
pub(crate) use stop::{Stop, unless_failed};
pub(crate) use words::cannot_start_a_thread;
