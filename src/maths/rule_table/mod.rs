//! What a rule can tell apart.

mod composition;
mod hand_key;
mod kinds;
mod rule_reads;

pub(crate) use composition::Composition;
pub(crate) use hand_key::{HandKey, could_split, live_suit};
pub(crate) use kinds::{CardClass, Kind, Kinds};
pub(crate) use rule_reads::{HandReads, RuleReads};
