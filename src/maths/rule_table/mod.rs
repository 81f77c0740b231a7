//! The rule table: everything that the maths needs from a `Rule`, asked once and frozen.
//!
//! ```text
//! Rule --(builder, with its watch)--> RuleTable --> the exact values, the simulator, the rule card
//! ```
//!
//! Ranks that a rule can't tell apart are one [kind](kinds), and hands that it can't tell apart have
//! one [key](hand_key). That leaves a few hundred hands on each side. The [`builder`] puts each of the
//! round's questions to the rule about one sample of each, and the [`watch`] makes sure that the
//! sample speaks for them all. The result is a [`RuleTable`], which is only ever read.

mod builder;
mod composition;
mod hand_key;
mod hands;
mod kinds;
mod rule_reads;
mod showdowns;
mod table;
mod watch;

pub(crate) use composition::Composition;
pub(crate) use hand_key::could_split;
pub(crate) use hands::{Change, HandId};
pub(crate) use kinds::{CardClass, Kind, Kinds};
pub(crate) use rule_reads::{HandReads, RuleReads, Side};
pub(crate) use showdowns::ShowdownId;
pub(crate) use table::{Moves, RuleTable, State};
pub(crate) use watch::RuleQuestion;
