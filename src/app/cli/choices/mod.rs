//! From flags to what they choose.

pub(super) mod counter;
pub(super) mod hand;
mod rule;
pub(super) mod seen;
pub(super) mod spread;
pub(super) mod strategy;
mod words;
