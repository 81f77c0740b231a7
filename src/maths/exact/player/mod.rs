//! The player: the value of every hand.
//!
//! Every set of cards that the player can hold has its nodes in a [`graph`], whatever their order:
//! 2-3-4 and 4-2-3 leave the same cards in the shoe. 10-6 has these:
//!
//! ```text
//! decision --stand--> contest with the dealer
//!          --hit----> draw --A to 5--> the decision on three cards
//!                          --6 to 10-> paid as a bust, which needs no node
//! ```
//!
//! The [`graph_builder`] lays that out. It holds no chances, so one graph serves every up card
//! against which the rule allows the same moves.
//!
//! A [`solution`] values it for one of the dealer's starts, by backward induction: a draw is worth the
//! average of what each card leads to, and a decision is worth its best move. Going the other way,
//! [`reach`] finds how often each node comes.

mod graph;
mod graph_builder;
mod reach;
mod solution;

pub(super) use graph::{Graph, Link, Move, NodeId, NodeStep, Others};
pub(super) use graph_builder::{Chooser, FromTheDeal, GraphBuilder, PlayedDeal, choice_at};
pub(crate) use reach::Following;
#[cfg(feature = "cli")]
pub(super) use reach::{Arrival, StoodHand};
pub(crate) use solution::Solution;
