//! The odds that a stake is paid at.

use std::cmp::Ordering;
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

    /// This win or loss, `factor` times as large: `times(2)` makes 3:1 of 3:2.
    #[must_use]
    pub fn times(self, factor: u32) -> Self {
        let common = greatest_common_divisor(factor.into(), self.staked.into()).max(1) as u32;
        Self {
            paid: self.paid.saturating_mul((factor / common).into()),
            staked: self.staked / common,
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

// ---- Doors for the app, which explains a ratio in words. ----

#[cfg(feature = "cli")]
impl Ratio {
    pub(crate) fn paid(self) -> i64 {
        self.paid
    }

    pub(crate) fn staked(self) -> u32 {
        self.staked
    }
}

/// 3:2 equals 6:4.
impl PartialEq for Ratio {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

/// The ratio that pays more is the greater. A ratio such as 3:0 has no size, and equals only itself.
impl PartialOrd for Ratio {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        if self.staked == 0 || other.staked == 0 {
            let is_same = self.paid == other.paid && self.staked == other.staked;
            return is_same.then_some(Ordering::Equal);
        }
        let own = i128::from(self.paid) * i128::from(other.staked);
        let others = i128::from(other.paid) * i128::from(self.staked);
        Some(own.cmp(&others))
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.paid, self.staked)
    }
}

pub(crate) fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 {
        a
    } else {
        greatest_common_divisor(b, a % b)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratios_compare_by_what_they_pay() {
        assert_eq!(Ratio::wins(3, 2), Ratio::wins(6, 4));
        assert_eq!(Ratio::PUSH, Ratio::loses(0, 7));
        assert!(Ratio::wins(6, 5) < Ratio::wins(3, 2));
        assert!(Ratio::LOSS < Ratio::loses(1, 2));
    }

    #[test]
    fn a_ratio_to_zero_equals_only_itself() {
        let nothing = Ratio::wins(0, 0);
        assert_eq!(nothing, Ratio::wins(0, 0));
        for other in [Ratio::PUSH, Ratio::EVEN, Ratio::LOSS, Ratio::wins(3, 0)] {
            assert_ne!(nothing, other);
            assert_eq!(other.partial_cmp(&nothing), None);
        }
    }

    #[test]
    fn a_multiple_keeps_its_sign_and_reads_in_lowest_terms() {
        assert_eq!(Ratio::wins(3, 2).times(2).to_string(), "3:1");
        assert_eq!(Ratio::wins(3, 2).times(3).to_string(), "9:2");
        assert_eq!(Ratio::loses(1, 2).times(2), Ratio::LOSS);
        assert_eq!(Ratio::EVEN.times(0), Ratio::PUSH);
        assert_eq!(Ratio::wins(3, 0).times(0).value(), None);
    }
}
