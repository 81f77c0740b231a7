//! The rule's answers, each asked once about a sample hand and recorded.

mod answers;
mod hands;
mod spot;

pub(crate) use super::FreeShare;
pub(crate) use super::rule_table::{CardClass, Composition, Kind, Kinds, RuleReads};
pub(crate) use answers::{Moves, Ruling, Stop, Tables, study};
pub(crate) use hands::HandId;
pub(crate) use spot::{Spot, SpotIndex, UpCards};
