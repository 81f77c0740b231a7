//! From flags to what they choose, or to the reason why they can't be followed.
//!
//! - [`rule`]: `--rule` and `--set`.
//! - [`bets`]: `--bet` and `--side-bet`.
//! - [`hand`] and [`seen`]: typed cards.
//! - [`strategy`]: `--strategy` and `--indices`. The first may name a [`chart_file`].
//! - [`counter`]: `--system` and `--running`, and the indices that go with them.
//! - [`simulated_table`]: `--bots`, `--spots`, `--enter` and `--leave`, which `simulate` and `plan` share.
//! - [`simulated_play`] and [`spread`]: how the player of `simulate` plays and bets.
//! - [`planned_play`] and [`money`]: how the counter of `plan` plays, and with what.

pub(super) mod bets;
pub(super) mod chart_file;
pub(super) mod counter;
pub(super) mod course;
pub(super) mod hand;
pub(super) mod money;
pub(super) mod planned_play;
mod rule;
pub(super) mod seen;
pub(super) mod simulated_play;
pub(super) mod simulated_table;
pub(super) mod spread;
pub(super) mod strategy;
mod words;
