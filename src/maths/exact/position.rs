//! A state of the rule's table, with all else that bears on its value.

use crate::maths::rule_table::{CardClass, Composition, RuleTable, State, could_split};
use crate::maths::{Choice, FreeShare};
use crate::model::{Hand, Suit};

/// Two hands in the same position have the same value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Position {
    pub state: State,
    pub free: FreeShare,
    pub(super) up_cards: UpCards,
    /// The cards that have left the shoe.
    pub gone: Composition,
}

impl Position {
    /// The position of a real `choice`, with the cards of both sides gone, if the table has its hands.
    pub fn of(choice: &Choice<'_>, table: &RuleTable) -> Option<Self> {
        let kinds = table.kinds();
        let position = Self {
            state: table.find(choice.hand, choice.dealer)?,
            free: choice.free,
            up_cards: UpCards::of(choice.dealer, table),
            gone: kinds.composition(choice.hand.cards()) + kinds.composition(choice.dealer.cards()),
        };
        Some(position.simplified(table))
    }

    /// The same without the suits that no longer matter, which makes more positions equal.
    #[must_use]
    pub(super) fn simplified(self, table: &RuleTable) -> Self {
        if self.up_cards == UpCards::NONE || could_split(table.hand(self.state)) {
            return self;
        }
        let suit = table.players().live_suit(self.state.player);
        let in_that_suit = self.up_cards.iter().filter(|card| card.suit == suit);
        Self {
            up_cards: UpCards::new(in_that_suit),
            ..self
        }
    }
}

/// The dealer's up cards with their suits, so far as those thin a suit that the player is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct UpCards([Option<CardClass>; 2]);

impl UpCards {
    pub const NONE: Self = Self([None, None]);

    /// Those of the first two `cards` that have a suit, in no order.
    pub fn new(cards: impl IntoIterator<Item = CardClass>) -> Self {
        let mut suited = cards.into_iter().filter(|card| card.suit.is_some());
        let mut up_cards = [suited.next(), suited.next()];
        up_cards.sort_unstable();
        Self(up_cards)
    }

    pub fn of(dealer: &Hand, table: &RuleTable) -> Self {
        let cards = dealer.cards().iter();
        Self::new(cards.map(|&card| table.kinds().class_of(card)))
    }

    pub fn in_suit(self, suit: Suit) -> Composition {
        let in_suit = self.iter().filter(|card| card.suit == Some(suit));
        in_suit.map(CardClass::kind).collect()
    }

    fn iter(self) -> impl Iterator<Item = CardClass> {
        self.0.into_iter().flatten()
    }
}
