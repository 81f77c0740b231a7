//! A few cards, without their order or their suits.

use std::ops::{Add, Sub};

/// How many cards there are of each kind, a byte for each, so that a pile hashes and adds as one number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Composition(u128);

impl Composition {
    pub const EMPTY: Self = Self(0);
    /// The kinds that a pile has room for, which is more than there are ranks.
    pub const KINDS: usize = 16;

    #[must_use]
    pub fn with(self, kind: usize) -> Self {
        Self(self.0 + (1 << (8 * kind)))
    }

    pub fn counts(self) -> [u8; Self::KINDS] {
        self.0.to_le_bytes()
    }

    pub fn count(self, kind: usize) -> u8 {
        self.counts()[kind]
    }

    pub fn size(self) -> u32 {
        // Multiplying by a one in every byte sums all of the bytes into the top one.
        let halves = (self.0 as u64) + (self.0 >> 64) as u64;
        (halves.wrapping_mul(u64::MAX / 0xff) >> 56) as u32
    }
}

impl FromIterator<usize> for Composition {
    fn from_iter<I: IntoIterator<Item = usize>>(kinds: I) -> Self {
        kinds.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl Add for Composition {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Composition {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}
