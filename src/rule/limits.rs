//! How many may play, and for how much.

use std::ops::RangeInclusive;

use crate::model::Chips;

/// The limits of a table. Start from `self.base().limits()` and change what differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    players: usize,
    hands: usize,
    bets: Option<(u32, u32)>,
}

impl Limits {
    pub(crate) const MAX_PLAYERS: usize = 7;
    pub(crate) const MAX_HANDS: usize = 4;
    pub(crate) const MAX_BET: u32 = 1_000_000;
    pub(crate) const MAX_DOUBLES: u8 = 7;
    pub(crate) const MAX_SIDE_BETS: usize = 8;

    /// As many players and hands as any table takes, and no bets yet.
    pub(super) const WIDEST: Self = Self {
        players: Self::MAX_PLAYERS,
        hands: Self::MAX_HANDS,
        bets: None,
    };

    /// With seats for 1 to 7 players.
    #[must_use]
    pub const fn with_players(self, players: usize) -> Self {
        Self { players, ..self }
    }

    /// With 1 to 4 hands that a player may split into.
    #[must_use]
    pub const fn with_hands(self, hands: usize) -> Self {
        Self { hands, ..self }
    }

    /// With bets of `min` to `max` whole chips, between 1 and 1,000,000.
    #[must_use]
    pub const fn with_bets(self, min: u32, max: u32) -> Self {
        Self {
            bets: Some((min, max)),
            ..self
        }
    }

    /// With no chips: each hand is played for one point of a tally.
    #[must_use]
    pub const fn without_bets(self) -> Self {
        Self { bets: None, ..self }
    }

    /// The most players.
    pub fn players(&self) -> usize {
        self.players
    }

    /// The most hands that one player may split into.
    pub fn hands(&self) -> usize {
        self.hands
    }

    /// The bets allowed, or `None` in a game without chips.
    pub fn bets(&self) -> Option<RangeInclusive<Chips>> {
        self.bets
            .map(|(min, max)| Chips::whole(min)..=Chips::whole(max))
    }

    pub(crate) fn has_chips(&self) -> bool {
        self.bets.is_some()
    }

    /// A side bet may be as small as one chip.
    pub(crate) fn for_side_bets(self) -> Self {
        Self {
            bets: self.bets.map(|(_, max)| (1, max)),
            ..self
        }
    }

    pub(super) fn are_playable(&self) -> bool {
        (1..=Self::MAX_PLAYERS).contains(&self.players)
            && (1..=Self::MAX_HANDS).contains(&self.hands)
            && self
                .bets
                .is_none_or(|(min, max)| 1 <= min && min <= max && max <= Self::MAX_BET)
    }
}
