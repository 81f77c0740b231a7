//! Exact values for any rule, read from its table.
//!
//! The [`solver`] lists the [`deals`], and takes the rounds with one dealer's [`start`] at a time.
//! For those, [`player`] lays out every way to play a hand and values it from the last card back.
//! It has [`dealer`] value standing, and [`splits`] value splitting. The same serves for
//! [`one_hand`], for a [`fixed_strategy`] and for [`side_bets`] that wait for the dealer.
//!
//! Two words come up throughout. A [`position`] is a hand with the cards that are *gone*, and the
//! [`shoe`] gives the chance of each card from there. Nothing is ever gone from an infinite shoe, so
//! the same code serves for that, with far fewer positions.
//!
//! A solution is read out as [`decisions`], [`move_values`] and the coach's `chances`. The [`budget`] stops a
//! calculation that is too large, and [`exactness`] says whether a result can be called exact.
//!
//! Where the dealer peeks, every value is `E[profit × no dealer blackjack]`. Such values add up
//! like any others, and are divided by the chance of no blackjack only to be shown.

mod budget;
#[cfg(feature = "cli")]
mod chances;
mod dealer;
mod deals;
mod decisions;
mod exactness;
#[cfg(feature = "cli")]
mod fixed_strategy;
mod move_values;
mod one_hand;
mod player;
mod position;
mod shoe;
mod side_bets;
mod solver;
mod splits;
mod start;
mod unseen;

pub(crate) use budget::OverBudget;
#[cfg(feature = "cli")]
pub(crate) use chances::Chances;
pub(crate) use decisions::Decision;
#[cfg(feature = "cli")]
pub(crate) use decisions::InsuredDeal;
#[cfg(feature = "cli")]
pub(crate) use fixed_strategy::StrategyValues;
pub(crate) use move_values::{EarlySurrender, MoveValues};
pub(crate) use one_hand::SolvedHand;
pub(crate) use player::{Following, Solution};
pub(crate) use position::Position;
pub(crate) use side_bets::{PrizeChances, late_prizes};
#[cfg(feature = "cli")]
pub(crate) use solver::{Solved, rough_player_ev, solve_roughly};
pub(crate) use solver::{Solver, each_solution, solve};
pub(crate) use splits::HandLimits;
pub(crate) use start::Start;
pub(crate) use unseen::Unseen;
