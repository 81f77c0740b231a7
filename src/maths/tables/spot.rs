//! A player's hand against the dealer's, with all else that bears on how to play it.

use rustc_hash::FxHashMap;

use super::{CardClass, Composition, HandId, Kinds};
use crate::maths::rule_table::{HandKey, could_split, live_suit};
use crate::model::{Chips, Hand, Payer, Suit};
use crate::rule::Limits;

/// The part of a stake that the house put up. Each double halves what came before it, so the parts
/// are fine enough for the most doubles that there can be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct FreeShare(u16);

impl FreeShare {
    const WHOLE: u16 = 1 << Limits::MAX_DOUBLES;

    pub fn of(free: Chips, stake: Chips) -> Self {
        let parts = i128::from(free.hundredths()) * i128::from(Self::WHOLE);
        Self((parts / i128::from(stake.hundredths().max(1))) as u16)
    }

    /// The share of a new stake that `payer` puts up.
    pub fn from(payer: Payer) -> Self {
        Self(if payer == Payer::House {
            Self::WHOLE
        } else {
            0
        })
    }

    #[must_use]
    pub fn doubled(self, payer: Payer) -> Self {
        Self((self.0 + Self::from(payer).0) / 2)
    }

    pub fn is_whole(self) -> bool {
        self.0 == Self::WHOLE
    }

    /// What one chip of the whole stake comes to, when it is paid at `ratio`.
    pub fn net(self, ratio: f64) -> f64 {
        if ratio < 0.0 {
            ratio * f64::from(Self::WHOLE - self.0) / f64::from(Self::WHOLE)
        } else {
            ratio
        }
    }
}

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
