//! The chips on a side bet.

use crate::model::Chips;

/// One player's stake on one side bet.
#[derive(Clone, Copy)]
pub(super) struct SideStake {
    pub seat: usize,
    /// Which of the rule's side bets, from 0.
    pub bet: usize,
    pub stake: Chips,
}

impl SideStake {
    /// What the player in `seat` has among `all`.
    pub fn total<'a>(all: impl IntoIterator<Item = &'a Self>, seat: usize) -> Chips {
        all.into_iter()
            .filter(|side| side.seat == seat)
            .map(|side| side.stake)
            .sum()
    }
}
