//! Play money, exact to a hundredth of a chip.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub};

use super::Ratio;

/// An amount of chips, which is negative for a loss.
///
/// ```
/// use blackjack::{Chips, Ratio};
///
/// assert_eq!(Chips::whole(5).times(Ratio::wins(3, 2)), Some(Chips::from_hundredths(750)));
/// assert_eq!(Chips::from_hundredths(101_250).to_string(), "1,012.5");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chips(i64);

impl Chips {
    /// No chips.
    pub const ZERO: Self = Self(0);

    /// A whole number of chips.
    pub const fn whole(chips: u32) -> Self {
        Self(chips as i64 * 100)
    }

    /// An amount given in hundredths of a chip.
    pub const fn from_hundredths(hundredths: i64) -> Self {
        Self(hundredths)
    }

    /// The amount in hundredths of a chip.
    pub const fn hundredths(self) -> i64 {
        self.0
    }

    /// What this stake wins or loses at `ratio`, rounded down. `None` for a ratio such as 3:0.
    pub fn times(self, ratio: Ratio) -> Option<Self> {
        let paid = self.0.saturating_mul(ratio.paid);
        paid.checked_div_euclid(ratio.staked.into()).map(Self)
    }

    pub(crate) fn multiplied_by(self, factor: i64) -> Self {
        Self(self.0 * factor)
    }

    pub(crate) fn half(self) -> Self {
        Self(self.0 / 2)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn without_fraction(self) -> Self {
        Self::from_hundredths(self.hundredths() / 100 * 100)
    }

    pub(crate) fn is_whole(self) -> bool {
        self.0 % 100 == 0
    }
}

impl Add for Chips {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Chips {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Chips {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Chips {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Sum for Chips {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

/// Writes `1,012.5`. With the `+` flag, a gain gets its sign.
impl fmt::Display for Chips {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match self.0 {
            ..=-1 => "-",
            1.. if f.sign_plus() => "+",
            _ => "",
        };
        let size = self.0.unsigned_abs();
        let fraction = format!(".{:02}", size % 100);
        let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
        f.pad(&format!("{sign}{}{fraction}", with_commas(size / 100)))
    }
}

/// In chips rather than hundredths, since a failed test shows this.
impl fmt::Debug for Chips {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Chips({self})")
    }
}

/// A number with its thousands marked.
pub(crate) fn with_commas(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_payout_finer_than_a_hundredth_rounds_down() {
        assert_eq!(Chips::whole(1).times(Ratio::wins(2, 3)), Some(Chips(66)));
        assert_eq!(Chips::whole(1).times(Ratio::loses(2, 3)), Some(Chips(-67)));
        assert_eq!(Chips::whole(1).times(Ratio::wins(2, 0)), None);
    }

    #[test]
    fn amounts_read_naturally() {
        let shown = [0, 5, 750, -250, 100_000, 123_456_789].map(|n| format!("{:+}", Chips(n)));
        assert_eq!(
            shown,
            ["0", "+0.05", "+7.5", "-2.5", "+1,000", "+1,234,567.89"]
        );
    }
}
