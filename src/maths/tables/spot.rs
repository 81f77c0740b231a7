//! A player's hand against the dealer's, with all else that bears on how to play it.

use rustc_hash::FxHashMap;

use super::{CardClass, Composition, HandId, Kinds};
use crate::maths::FreeShare;
use crate::maths::rule_table::{HandKey, could_split, live_suit};
use crate::model::{Hand, Suit};

/// The dealer's up cards with their suits, so far as those thin a suit that the player is after.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct UpCards([Option<CardClass>; 2]);

impl UpCards {
    pub fn new(faces: impl IntoIterator<Item = CardClass>) -> Self {
        let mut faces = faces.into_iter().filter(|face| face.suit.is_some());
        let (first, second) = (faces.next(), faces.next());
        Self([first.min(second), first.max(second)])
    }

    pub fn of(dealer: &Hand, kinds: &Kinds) -> Self {
        Self::new(dealer.cards().iter().map(|&card| kinds.class_of(card)))
    }

    /// Those in this suit.
    pub fn in_suit(self, suit: Suit) -> Composition {
        self.faces()
            .filter(|face| face.suit == Some(suit))
            .map(CardClass::kind)
            .collect()
    }

    /// Those that still matter to `hand`. Leaving out the others makes more spots the same.
    fn for_hand(self, hand: &Hand, kinds: &Kinds) -> Self {
        if self == Self::default() || hand.size() == 0 || could_split(hand) {
            return self;
        }
        let suit = live_suit(hand, kinds.reads.of(crate::maths::rule_table::Side::Player));
        Self::new(self.faces().filter(|face| face.suit == suit))
    }

    fn faces(self) -> impl Iterator<Item = CardClass> {
        self.0.into_iter().flatten()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Spot {
    pub player: HandId,
    pub dealer: HandId,
    pub free: FreeShare,
    pub up_cards: UpCards,
}

impl Spot {
    /// The same spot with the player holding `hand`, which is known as `player`.
    pub(super) fn holding(self, player: HandId, hand: &Hand, kinds: &Kinds) -> Self {
        Self {
            player,
            up_cards: self.up_cards.for_hand(hand, kinds),
            ..self
        }
    }
}

/// Finds what some tables called the hands of a real round.
#[derive(Clone)]
pub(crate) struct SpotIndex {
    pub kinds: Kinds,
    pub(super) players: FxHashMap<HandKey, HandId>,
    pub(super) dealers: FxHashMap<HandKey, HandId>,
}

impl SpotIndex {
    pub fn find(&self, hand: &Hand, dealer: &Hand, free: FreeShare) -> Option<Spot> {
        let kinds = &self.kinds;
        let player = *self.players.get(&HandKey::of(
            hand,
            kinds,
            kinds.reads.of(crate::maths::rule_table::Side::Player),
        ))?;
        let up_cards = UpCards::of(dealer, kinds);
        let dealer = *self.dealers.get(&HandKey::of(
            dealer,
            kinds,
            kinds.reads.of(crate::maths::rule_table::Side::Dealer),
        ))?;
        Some(
            Spot {
                player,
                dealer,
                free,
                up_cards,
            }
            .holding(player, hand, kinds),
        )
    }
}
