//! Rounds won, lost and pushed.

use serde::{Deserialize, Serialize};

use crate::model::Chips;

/// Rounds that gained, lost and broke even. This is part of the saved players' format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub pushes: u32,
}

impl Tally {
    /// Counts one round by what it won or lost in all.
    pub fn add(&mut self, net: Chips) {
        let count = match net.hundredths() {
            1.. => &mut self.wins,
            0 => &mut self.pushes,
            ..0 => &mut self.losses,
        };
        *count = count.saturating_add(1);
    }

    /// Counts all of the `other`'s rounds too.
    pub fn absorb(&mut self, other: Self) {
        self.wins = self.wins.saturating_add(other.wins);
        self.losses = self.losses.saturating_add(other.losses);
        self.pushes = self.pushes.saturating_add(other.pushes);
    }

    pub fn rounds(self) -> u64 {
        u64::from(self.wins) + u64::from(self.losses) + u64::from(self.pushes)
    }
}
