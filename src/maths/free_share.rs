//! The part of a stake that the house put up.

use crate::model::{Chips, Payer, Ratio};
use crate::rule::Limits;

/// A share in whole parts, so that it can be a key. Each double halves what came before it, so the
/// parts are fine enough for the most doubles that there can be. The default is no share at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct FreeShare(u16);

impl FreeShare {
    const WHOLE: u16 = 1 << Limits::MAX_DOUBLES;

    pub fn of(free: Chips, stake: Chips) -> Self {
        let parts = i128::from(free.hundredths()) * i128::from(Self::WHOLE);
        Self((parts / i128::from(stake.hundredths().max(1))) as u16)
    }

    /// The share of a new stake that `payer` puts up.
    pub fn paid_by(payer: Payer) -> Self {
        match payer {
            Payer::House => Self(Self::WHOLE),
            Payer::Player => Self(0),
        }
    }

    /// The share once `payer` has put up as much again.
    #[must_use]
    pub fn doubled(self, payer: Payer) -> Self {
        Self((self.0 + Self::paid_by(payer).0) / 2)
    }

    pub fn is_whole(self) -> bool {
        self.0 == Self::WHOLE
    }

    /// What one chip of the whole stake comes to at `ratio`. Free chips cost nothing to lose.
    pub fn net(self, ratio: Ratio) -> f64 {
        let ratio = ratio.value().unwrap_or_default();
        if ratio >= 0.0 {
            ratio
        } else if self.is_whole() {
            0.0
        } else {
            ratio * f64::from(Self::WHOLE - self.0) / f64::from(Self::WHOLE)
        }
    }
}
