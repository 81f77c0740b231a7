//! From flags to what they choose.

pub(super) mod counter;
mod rule;
pub(super) mod spread;
pub(super) mod strategy;
