//! A state of the rule's table, with all else that bears on its value.

use itertools::Itertools;

use crate::maths::rule_table::{CardClass, Composition, RuleTable, State, could_split};
use crate::maths::{Choice, FreeShare};
use crate::model::{Hand, Suit};

/// Two hands in the same position have the same value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Position {
    pub state: State,
    pub free: FreeShare,
    pub(super) up_suits: UpSuits,
    /// The cards that have left the shoe. In a graph these leave out the dealer's up cards, which
    /// its start has taken from the shoe already. In a `Decision`, and from [`Position::of`], the up
    /// cards are among them, so that positions of different starts can be told apart.
    pub gone: Composition,
}

impl Position {
    /// The position of a real `choice`, with the cards of both sides gone, if the table has its hands.
    pub fn of(choice: &Choice<'_>, table: &RuleTable) -> Option<Self> {
        let kinds = table.kinds();
        let position = Self {
            state: table.find(choice.hand, choice.dealer)?,
            free: choice.free,
            up_suits: UpSuits::of(choice.dealer, table),
            gone: kinds.composition(choice.hand.cards()) + kinds.composition(choice.dealer.cards()),
        };
        Some(position.simplified(table))
    }

    /// The same without the suits that no longer matter, which makes more positions equal.
    #[must_use]
    #[inline]
    pub(super) fn simplified(self, table: &RuleTable) -> Self {
        if self.up_suits == UpSuits::NONE || could_split(table.hand(self.state)) {
            return self;
        }
        let live_suit = table.players().live_suit(self.state.player);
        let if_live = |suit| if suit == live_suit { suit } else { None };
        Self {
            up_suits: UpSuits(self.up_suits.0.map(if_live)),
            ..self
        }
    }
}

/// The suits of the dealer's up cards, from the lowest kind up, so far as they make it less
/// likely that the player's hand stays of one suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct UpSuits(pub [Option<Suit>; 2]);

impl UpSuits {
    pub const NONE: Self = Self([None, None]);

    /// From the up cards, which must be sorted.
    pub fn new(cards: &[CardClass]) -> Self {
        Self([0, 1].map(|place| cards.get(place)?.suit))
    }

    pub fn of(dealer: &Hand, table: &RuleTable) -> Self {
        if !table.kinds().reads.reads_suits() {
            return Self::NONE;
        }
        Self::new(&sorted_classes(dealer, table))
    }
}

pub(super) fn sorted_classes(dealer: &Hand, table: &RuleTable) -> Vec<CardClass> {
    let cards = dealer.cards().iter();
    cards
        .map(|&card| table.kinds().class_of(card))
        .sorted()
        .collect()
}
