//! A few cards, without their order or their suits.

use std::ops::{Add, Sub};

use super::Kind;

/// How many cards there are of each kind. Each count has a byte of one large number, so that two
/// compositions are added, compared or hashed in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Composition(u128);

impl Composition {
    pub const EMPTY: Self = Self(0);
    /// The kinds that there is room for, which is more than there are ranks.
    pub const KINDS: usize = 16;

    /// These cards and one more.
    #[must_use]
    pub fn with(self, kind: Kind) -> Self {
        self + Self::one(kind)
    }

    pub fn one(kind: Kind) -> Self {
        Self(1 << (8 * kind))
    }

    pub fn count(self, kind: Kind) -> u8 {
        self.counts()[kind]
    }

    /// The count of each kind.
    pub fn counts(self) -> [u8; Self::KINDS] {
        self.0.to_le_bytes()
    }

    /// The number of cards.
    pub fn size(self) -> u8 {
        self.counts().into_iter().fold(0, u8::wrapping_add)
    }
}

impl FromIterator<Kind> for Composition {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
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

    /// `other` must be among these cards.
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}
