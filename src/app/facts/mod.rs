//! What can be said of a rule for certain, found by asking it about every hand that it tells apart.
//! Whatever holds for only some of them, or turns on real cards, is left unsaid.

mod fact;
mod findings;
mod probe;

pub(crate) use fact::{Fact, SurrenderKind};
pub(crate) use findings::Findings;
