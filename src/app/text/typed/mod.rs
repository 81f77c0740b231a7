//! Reading what a player types: an answer, a bet or a hand, on an English or a Korean keyboard.

pub(crate) mod answer;
pub(crate) mod bet;
pub(crate) mod hand;
mod hangul;
pub(crate) mod money;

pub(crate) use hangul::{is_hangul, key_behind};
