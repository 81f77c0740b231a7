//! What `odds` prints.
//!
//! The [`report`] gives a rule's edge, under best play or a [`fixed_play`], and what that comes to
//! in a [`hundred_rounds`]. Then come the [`dealer`]'s chances and each [`side_bet`]. With
//! `--against`, two reports make a [`comparison`].

mod comparison;
mod dealer;
mod fixed_play;
mod hundred_rounds;
mod report;
mod side_bet;
mod words;

pub(crate) use comparison::{Comparison, OddsAndChart};
pub(crate) use fixed_play::FixedPlay;
pub(crate) use report::OddsReport;
