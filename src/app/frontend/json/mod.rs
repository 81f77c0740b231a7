//! The table for programs: a JSON object a line out, and an answer a line in.
//!
//! The [`JsonFrontend`] sends [`events`] and [`questions`], which are made of the same [`pieces`].
//! `docs/extending.md` lists them. They are the same in every language.

mod events;
mod frontend;
pub(super) mod pieces;
mod questions;

pub(super) use frontend::JsonFrontend;
pub(super) use pieces::event;
