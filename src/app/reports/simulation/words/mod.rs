//! The words of a simulation: for what the [`player`] did, and for the [`figures`] that came of it.

mod figures;
mod player;

pub(crate) use figures::*;
pub(crate) use player::*;
