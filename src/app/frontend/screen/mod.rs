//! The full-screen table. [`screen`] paces and paints it, [`view`] turns keys into replies, and the
//! rest turn a scene into lines.

mod burst;
mod cards;
mod chips;
mod commands;
mod felt;
mod field;
mod keys;
mod log;
mod pages;
#[allow(clippy::module_inception, reason = "the file is named for its type")]
mod screen;
mod table;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use screen::Screen;
