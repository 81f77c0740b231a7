//! The odds that a stake is paid at.

use std::fmt;

/// What a stake wins or loses, as an exact fraction of it.
#[derive(Clone, Copy, Debug)]
pub struct Ratio {
    pub(super) paid: i64,
    pub(super) staked: u32,
}

impl Ratio {
    /// The stake wins as much again.
    pub const EVEN: Self = Self::wins(1, 1);
    /// The stake comes back.
    pub const PUSH: Self = Self::wins(0, 1);
    /// The stake is lost.
    pub const LOSS: Self = Self::loses(1, 1);

    /// Wins `paid` for each `staked`: a blackjack is `wins(3, 2)`.
    pub const fn wins(paid: u32, staked: u32) -> Self {
        Self {
            paid: paid as i64,
            staked,
        }
    }

    /// Loses `lost` of each `staked`: a surrender is `loses(1, 2)`.
    pub const fn loses(lost: u32, staked: u32) -> Self {
        Self {
            paid: -(lost as i64),
            staked,
        }
    }

    pub(crate) fn is_loss(self) -> bool {
        self.paid < 0
    }

    /// The ratio as a number, for odds. Balances never pass through it.
    pub(crate) fn value(self) -> Option<f64> {
        (self.staked != 0).then(|| self.paid as f64 / f64::from(self.staked))
    }
}

/// 3:2 equals 6:4.
impl PartialEq for Ratio {
    fn eq(&self, other: &Self) -> bool {
        let cross = |a: &Self, b: &Self| i128::from(a.paid) * i128::from(b.staked);
        cross(self, other) == cross(other, self)
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.paid, self.staked)
    }
}
