//! A hand and the chips that ride on it.

use super::{Chips, Hand, Ratio, Verdict};

/// A hand, its stake and, in the end, its result.
#[derive(Clone, Debug)]
pub struct Wager {
    pub(super) hand: Hand,
    pub(super) stake: Stake,
    pub(super) judgement: Option<Judgement>,
    pub(super) net: Option<Chips>,
}

/// What a rule says of a finished hand: who won, and at what ratio the stake is paid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Judgement {
    pub verdict: Verdict,
    pub ratio: Ratio,
}

impl Wager {
    pub(super) fn new(hand: Hand, stake: Stake) -> Self {
        Self {
            hand,
            stake,
            judgement: None,
            net: None,
        }
    }

    /// The cards.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// The chips at stake, free ones included.
    pub fn stake(&self) -> Chips {
        self.stake.whole()
    }

    /// The part of the stake that the house put up.
    pub fn free_stake(&self) -> Chips {
        self.stake.free
    }

    /// How the hand ended, once it has been judged.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.judgement?.verdict)
    }

    /// What the hand won or lost, once it has been paid.
    pub fn net(&self) -> Option<Chips> {
        self.net
    }

    pub(crate) fn judgement(&self) -> Option<Judgement> {
        self.judgement
    }

    /// What the whole stake wins or loses at `ratio`.
    pub(crate) fn due_at(&self, ratio: Ratio) -> Chips {
        self.stake.net(ratio)
    }
}

/// Who puts up the chips for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Payer {
    Player,
    House,
}

/// The chips on a hand: the player's own, and free ones from the house.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stake {
    pub own: Chips,
    pub free: Chips,
}

impl Stake {
    pub fn new(chips: Chips, payer: Payer) -> Self {
        match payer {
            Payer::Player => Self {
                own: chips,
                free: Chips::ZERO,
            },
            Payer::House => Self {
                own: Chips::ZERO,
                free: chips,
            },
        }
    }

    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        Self {
            own: self.own + other.own,
            free: self.free + other.free,
        }
    }

    pub fn whole(self) -> Chips {
        self.own + self.free
    }

    /// What the stake wins or loses at `ratio`. Free chips win like real ones, and cost nothing to lose.
    pub fn net(self, ratio: Ratio) -> Chips {
        let riding = if ratio.is_loss() {
            self.own
        } else {
            self.whole()
        };
        riding.times(ratio).unwrap_or_default()
    }
}
