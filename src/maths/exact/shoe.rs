//! The cards still to come, by kind, and the chance of each.

use super::Unseen;
use crate::maths::rule_table::{CardClass, Composition, Kind, RuleTable};
use crate::model::Suit;

/// How many of each kind a deck holds. The cards dealt from it are kept apart from it, as the
/// composition that is `gone`. That stays empty when the deck is infinite.
#[derive(Clone, Debug)]
pub(super) struct Shoe {
    counts: [f64; Composition::KINDS],
    /// By kind and suit, before the round's first card.
    by_suit: [[f64; 4]; Composition::KINDS],
    total: f64,
    is_infinite: bool,
}

impl Shoe {
    pub fn new(table: &RuleTable, unseen: &Unseen) -> Self {
        let mut by_suit = [[0.0; 4]; Composition::KINDS];
        for card in table.deck().with_decks(1).cards() {
            let kind = table.kinds().of(card.rank());
            by_suit[kind][card.suit() as usize] += unseen.of(card);
        }
        let counts = by_suit.map(|suits| suits.iter().sum());
        Self {
            counts,
            by_suit,
            total: counts.iter().sum(),
            is_infinite: table.deck().is_infinite(),
        }
    }

    /// The same mix of cards, in a deck that no draw changes.
    pub fn made_infinite(self) -> Self {
        Self {
            is_infinite: true,
            ..self
        }
    }

    /// The shoe once these `cards` have left it for good.
    pub fn less(&self, cards: Composition) -> Self {
        let counts = std::array::from_fn(|kind| self.left(self.gone(cards), kind));
        Self {
            counts,
            total: counts.iter().sum(),
            ..self.clone()
        }
    }

    pub fn is_infinite(&self) -> bool {
        self.is_infinite
    }

    pub fn count(&self, kind: Kind) -> f64 {
        self.counts[kind]
    }

    pub fn total(&self) -> f64 {
        self.total
    }

    /// What counts as gone once these `cards` are dealt: all of them, or none if the shoe is infinite.
    pub fn gone(&self, cards: Composition) -> Composition {
        if self.is_infinite {
            Composition::EMPTY
        } else {
            cards
        }
    }

    /// What is gone after one more card.
    pub fn deal(&self, gone: Composition, kind: Kind) -> Composition {
        self.gone(gone.with(kind))
    }

    pub fn left(&self, gone: Composition, kind: Kind) -> f64 {
        (self.counts[kind] - f64::from(gone.count(kind))).max(0.0)
    }

    /// How many of each kind are left, which may be less than none of one that has run out.
    pub fn each_left(&self, gone: Composition) -> impl Iterator<Item = f64> {
        let counts = self.counts.iter().zip(gone.counts());
        counts.map(|(count, gone)| count - f64::from(gone))
    }

    /// The chance of any one card being next. An empty shoe gives 1, which is then multiplied by 0 cards.
    pub fn per_card(&self, gone: Composition) -> f64 {
        1.0 / (self.total - f64::from(gone.size())).max(1.0)
    }

    /// The chance that the next card is of `kind`.
    pub fn chance(&self, gone: Composition, kind: Kind) -> f64 {
        self.left(gone, kind) * self.per_card(gone)
    }

    /// The chance that the next cards are these, in this order.
    #[inline]
    pub fn chance_of(&self, mut gone: Composition, kinds: &[Kind]) -> f64 {
        let mut chance = 1.0;
        for &kind in kinds {
            chance *= self.chance(gone, kind);
            gone = self.deal(gone, kind);
        }
        chance
    }

    /// The chance that a card of `kind` is in `suit`, given the `known` cards.
    pub fn share_in_suit(&self, kind: Kind, suit: Suit, known: KnownSuits) -> f64 {
        let gone_in_suit = self.gone(known.in_suit).count(kind);
        let left_in_suit = self.by_suit[kind][suit as usize] - f64::from(gone_in_suit);
        let left = self.left(self.gone(known.all), kind);
        if left > 0.0 {
            (left_in_suit / left).clamp(0.0, 1.0)
        } else {
            0.0
        }
    }
}

/// The cards whose suits are known, as they bear on one suit. A card of an unknown suit is as likely
/// to be in any, so it changes no suit's share.
///
/// Say that one deck has shown the dealer 7♥ and dealt the player another 7, the 7♠. The start's shoe
/// counts three sevens, and `all` has one, so two are left. Its counts by suit are still the full
/// deck's, so for hearts `in_suit` has the 7♥, and none is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct KnownSuits {
    /// Those that have left the start's shoe, and so not the up cards.
    pub all: Composition,
    /// Those in the suit, and the up cards that are in it too.
    pub in_suit: Composition,
}

impl KnownSuits {
    /// Those of `cards` that have a suit.
    pub fn among(cards: impl IntoIterator<Item = CardClass>, suit: Suit) -> Self {
        let mut known = Self::default();
        for card in cards {
            if card.suit.is_some() {
                known.all = known.all.with(card.kind());
            }
            if card.suit == Some(suit) {
                known.in_suit = known.in_suit.with(card.kind());
            }
        }
        known
    }
}
