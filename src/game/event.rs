//! What a round reports. No event carries a card that lies face down.

use crate::model::{Card, Chips, Score, Verdict};
use crate::rule::{Action, Prize};

/// Where a hand lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// Which player, from 0.
    pub seat: usize,
    /// Which of that player's hands, from 0.
    pub hand: usize,
}

impl Place {
    pub(crate) fn first_of(seat: usize) -> Self {
        Self { seat, hand: 0 }
    }

    pub(super) fn next_hand(self) -> Self {
        Self {
            hand: self.hand + 1,
            ..self
        }
    }
}

/// Something that everyone at the table saw.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// All of the cards were shuffled, before a round.
    Shuffled,
    /// The deck ran out inside a round, and the discards were shuffled.
    DiscardsShuffled,
    /// A player bet. In a game without chips, the stake is 1.
    #[non_exhaustive]
    Bet {
        /// Who.
        seat: usize,
        /// How much.
        stake: Chips,
    },
    /// A player's hand got a card.
    #[non_exhaustive]
    PlayerCard {
        /// Which hand.
        place: Place,
        /// The card.
        card: Card,
        /// The hand's new score.
        score: Score,
    },
    /// The dealer got a card face up.
    #[non_exhaustive]
    DealerCard {
        /// The card.
        card: Card,
        /// The score of the dealer's face-up cards.
        score: Score,
    },
    /// The dealer got a card face down.
    HoleCardDealt,
    /// The dealer turned a card over.
    #[non_exhaustive]
    HoleCardShown {
        /// The card.
        card: Card,
        /// The score of the dealer's face-up cards.
        score: Score,
    },
    /// The dealer peeked, and has no blackjack.
    Peeked,
    /// A player moved, or answered an offer.
    #[non_exhaustive]
    Acted {
        /// On which hand.
        place: Place,
        /// The move.
        action: Action,
        /// The chips that it put down, if any.
        stake: Chips,
        /// The chips that the house put down instead, if any.
        free: Chips,
    },
    /// A hand was paid.
    #[non_exhaustive]
    Settled {
        /// Which hand.
        place: Place,
        /// Who won, and why.
        verdict: Verdict,
        /// The chips won or lost.
        net: Chips,
    },
    /// An insurance bet was paid.
    #[non_exhaustive]
    InsuranceSettled {
        /// Whose.
        seat: usize,
        /// The chips won or lost.
        net: Chips,
    },
    /// A side bet was paid: after the deal or, if it waits for the dealer, after the hands.
    #[non_exhaustive]
    SideBetSettled {
        /// Whose.
        seat: usize,
        /// Which of the rule's [`side_bets`](crate::Rule::side_bets), from 0.
        bet: usize,
        /// The chips that were on it.
        stake: Chips,
        /// What it won, if anything.
        prize: Option<Prize>,
        /// The chips won or lost.
        net: Chips,
    },
    /// No card was left anywhere, so the round ended and no hand was paid, nor any side bet that waits.
    Void,
}

impl Event {
    /// The card that this event turned face up, if any.
    pub fn card(&self) -> Option<Card> {
        match *self {
            Self::PlayerCard { card, .. }
            | Self::DealerCard { card, .. }
            | Self::HoleCardShown { card, .. } => Some(card),
            _ => None,
        }
    }
}

/// Someone who watches a round. A `Vec<Event>` keeps what it sees, and `()` ignores it.
pub trait Observer {
    /// Takes note of an event.
    fn see(&mut self, event: Event);
}

impl Observer for Vec<Event> {
    fn see(&mut self, event: Event) {
        self.push(event);
    }
}

impl Observer for () {
    fn see(&mut self, _event: Event) {}
}

impl<O: Observer + ?Sized> Observer for &mut O {
    fn see(&mut self, event: Event) {
        (**self).see(event);
    }
}
