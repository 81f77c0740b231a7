//! One hand of a split's sum, and how its cards get their suits.
//!
//! The suits of the first pair are known. A card that a hand is resplit with is usually known by its
//! kind alone. If the rule reads suits, a hand with such a card is the average over the suits that
//! it could have.

use arrayvec::ArrayVec;

use crate::maths::FreeShare;
use crate::maths::exact::player::Others;
use crate::maths::exact::shoe::KnownSuits;
use crate::maths::exact::start::other_than;
use crate::maths::exact::{Position, Start};
use crate::maths::rule_table::{CardClass, Composition, State};
use crate::model::Suit;
use crate::rule::{Action, Limits};

/// A hand to value, with its weight in the sum.
pub(in crate::maths::exact) struct SingleHand {
    /// With its first card, or with its second as well. Only its own cards are gone there.
    pub position: Position,
    /// The move that it makes, if that isn't the one it would make with no resplit to be had.
    pub action: Option<Action>,
    pub others: Others,
    pub weight: f64,
    /// It is in the sum only for a player who goes to this many hands, or more.
    pub hands_needed: usize,
}

/// A hand that a split starts: an empty one with its stake, and the card for it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Half {
    pub empty: State,
    pub free: FreeShare,
    pub card: CardClass,
}

impl Half {
    /// Its position with its one card, in a split of `pair`.
    pub fn position(self, start: &Start<'_>, pair: Position) -> Position {
        let empty = Position {
            state: self.empty,
            free: self.free,
            gone: Composition::EMPTY,
            ..pair
        };
        start.after_card(empty, self.card)
    }
}

/// A [`SingleHand`] whose cards may have no suits yet.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct UnsuitedHand {
    pub half: Half,
    pub second_card: Option<CardClass>,
    pub action: Option<Action>,
    pub others: KnownCards,
    pub hands_needed: usize,
}

/// One of the cases that an unknown suit makes.
struct Case {
    card: CardClass,
    chance: f64,
}

impl UnsuitedHand {
    /// Adds this hand to `hands`, with its `weight` shared among the suits that its cards could have.
    pub fn add_in_each_suit(
        &self,
        start: &Start<'_>,
        pair: Position,
        weight: f64,
        hands: &mut Vec<SingleHand>,
    ) {
        for first in self.first_cards(start, pair) {
            let half = Half {
                card: first.card,
                ..self.half
            };
            let one_card = half.position(start, pair);
            let weight = weight * first.chance;
            let Some(second_card) = self.second_card else {
                hands.push(self.at(one_card, weight, start));
                continue;
            };
            for second in self.second_cards(second_card, one_card, start) {
                let two_cards = start.after_card(one_card, second.card);
                hands.push(self.at(two_cards, weight * second.chance, start));
            }
        }
    }

    fn first_cards(&self, start: &Start<'_>, pair: Position) -> Vec<Case> {
        let card = self.half.card;
        if card.suit.is_some() {
            return vec![Case { card, chance: 1.0 }];
        }
        let case = |card| Case {
            card,
            chance: self.others.share_of_suit(card, start, pair),
        };
        let classes = start.table.kinds().classes_of(card.kind());
        classes
            .into_iter()
            .map(case)
            .filter(|case| case.chance > 0.0)
            .collect()
    }

    /// All that matters of a second card's suit is whether it follows the first.
    fn second_cards(&self, card: CardClass, one_card: Position, start: &Start<'_>) -> Vec<Case> {
        let live_suit = start.table.players().live_suit(one_card.state.player);
        let is_unknown = card.suit.is_none() && start.table.kinds().has_suits(card.kind());
        let suit = match live_suit {
            Some(suit) if is_unknown => suit,
            _ => return vec![Case { card, chance: 1.0 }],
        };
        let follows = start.share_following(one_card, suit, card.kind(), self.others.suits(suit));
        let case = |suit, chance| Case {
            card: CardClass::new(card.kind(), Some(suit)),
            chance,
        };
        let mut cases = vec![case(suit, follows), case(other_than(suit), 1.0 - follows)];
        cases.retain(|case| case.chance > 0.0);
        cases
    }

    fn at(&self, position: Position, weight: f64, start: &Start<'_>) -> SingleHand {
        let live_suit = start.table.players().live_suit(position.state.player);
        SingleHand {
            position,
            action: self.action,
            others: Others {
                cards: start.shoe.gone(self.others.composition()),
                suits: live_suit
                    .map(|suit| self.others.suits(suit))
                    .unwrap_or_default(),
            },
            weight,
            hands_needed: self.hands_needed,
        }
    }
}

/// The cards of a player's split hands that are known, in no order: at most two for each hand.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct KnownCards(ArrayVec<CardClass, { 2 * Limits::MAX_HANDS }>);

impl KnownCards {
    #[must_use]
    pub fn with(&self, card: CardClass) -> Self {
        let mut cards = self.0.clone();
        cards.push(card);
        cards.sort_unstable();
        Self(cards)
    }

    #[must_use]
    pub fn without(&self, card: CardClass) -> Self {
        let mut cards = self.0.clone();
        if let Some(place) = cards.iter().position(|&known| known == card) {
            cards.remove(place);
        }
        Self(cards)
    }

    /// The chance that `card` is the next, with these gone in a split of `pair`.
    pub fn chance_of_next(&self, card: CardClass, start: &Start<'_>, pair: Position) -> f64 {
        let gone = start.shoe.gone(self.composition());
        start.shoe.chance(gone, card.kind()) * self.share_of_suit(card, start, pair)
    }

    /// The chance that a card of this one's kind has its suit, or 1 if it has none.
    fn share_of_suit(&self, card: CardClass, start: &Start<'_>, pair: Position) -> f64 {
        let Some(suit) = card.suit else {
            return 1.0;
        };
        let mut known = self.suits(suit);
        known.in_suit = known.in_suit + start.up_cards_in(suit, pair);
        start.shoe.share_in_suit(card.kind(), suit, known)
    }

    fn composition(&self) -> Composition {
        self.0.iter().map(|card| card.kind()).collect()
    }

    fn suits(&self, suit: Suit) -> KnownSuits {
        KnownSuits::among(self.0.iter().copied(), suit)
    }
}
