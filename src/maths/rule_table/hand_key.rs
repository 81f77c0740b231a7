//! All that a rule can notice about a hand.
//!
//! Hands are merged at two levels. Those with the same [`HandKey`] are one hand of the table: 2-4-10
//! and 5-5-6 are both "hard 16 of three cards". Those with the same [`Outline`] also share their
//! showdown, unless the rule judges by more: then any 16 is judged as one, whatever its size.

use super::{CardClass, Composition, HandReads, Kinds};
use crate::model::{Card, Hand, Rank, Score, Suit};

/// A rule that reads no more than this says the same of every hand with the same key. What it
/// doesn't read is left empty or false, so that more hands are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct HandKey {
    score: Score,
    size: usize,
    /// All of its cards while it has at most two, and after that only the ranks that the rule counts.
    cards: Composition,
    /// Its first card's rank, if the rule asks whether a hand starts with that.
    first: Option<Rank>,
    /// The cards that can change how another hand is scored. See [`Kinds::sought`].
    sought: Composition,
    /// The suit of all of its cards, if the rule asks for that of a hand of this size.
    suit: Option<Suit>,
    /// The two cards of a pair with their suits, since a split makes a hand of each.
    pair: Option<[CardClass; 2]>,
    /// Forgotten at the third card, unless the rule still asks then.
    pub is_split: bool,
    /// The rank that it was split from, if the rule asks about that one.
    split_from: Option<Rank>,
    has_opening_bet: bool,
    doubles: u8,
    is_surrendered: bool,
    is_surrendered_early: bool,
}

impl HandKey {
    pub fn of(hand: &Hand, kinds: &Kinds, reads: &HandReads) -> Self {
        Self::with_cards(hand, hand.cards(), hand.score(), kinds, reads)
    }

    /// The key that `hand` would have with these `cards` and this `score`. Most draws come to a key
    /// that is known, and this finds that out without making the hand.
    pub fn with_cards(
        hand: &Hand,
        cards: &[Card],
        score: Score,
        kinds: &Kinds,
        reads: &HandReads,
    ) -> Self {
        let size = cards.len();
        let first = cards.first().map(|card| card.rank());
        let is_split = hand.is_split();
        let is_as_dealt = !is_split && !hand.is_doubled();
        Self {
            score,
            size,
            cards: counted_cards(cards, kinds, reads),
            first: first.filter(|&rank| reads.starts_with[rank as usize]),
            sought: kinds.sought(cards),
            suit: if size <= reads.suit_up_to {
                kinds.suit_of(cards)
            } else {
                None
            },
            pair: if is_as_dealt && reads.suit_up_to > 0 {
                pair_among(cards, kinds)
            } else {
                None
            },
            is_split: is_split && (size <= 2 || reads.split_after_drawing),
            split_from: first.filter(|&rank| is_split && reads.split_from[rank as usize]),
            has_opening_bet: hand.has_opening_bet() && reads.opening_bet,
            doubles: hand.doubles(),
            is_surrendered: hand.is_surrendered(),
            is_surrendered_early: hand.is_surrendered_early(),
        }
    }
}

/// What a rule can read of a hand without a look that the watch would note. Most rules judge a hand
/// by no more, and so a 16 is judged once, whatever its cards and however many they are.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Outline {
    score: Score,
    is_blackjack: bool,
    is_pair: bool,
    doubles: u8,
    is_surrendered: bool,
    is_surrendered_early: bool,
    /// These aren't read in judging, but they change the dealer's hands.
    sought: Composition,
}

impl Outline {
    pub fn of(hand: &Hand, kinds: &Kinds) -> Self {
        Self {
            score: hand.score(),
            is_blackjack: hand.is_blackjack(),
            is_pair: hand.is_pair(),
            doubles: hand.doubles(),
            is_surrendered: hand.is_surrendered(),
            is_surrendered_early: hand.is_surrendered_early(),
            sought: kinds.sought(hand.cards()),
        }
    }
}

fn counted_cards(cards: &[Card], kinds: &Kinds, reads: &HandReads) -> Composition {
    let mut counted = Composition::EMPTY;
    for card in cards {
        if reads.keeps(card.rank(), cards.len()) {
            counted = counted.with(kinds.of(card.rank()));
        }
    }
    counted
}

/// The classes of `cards`, in no order, if they are a pair.
fn pair_among(cards: &[Card], kinds: &Kinds) -> Option<[CardClass; 2]> {
    let &[first, second] = cards else {
        return None;
    };
    let mut pair = [kinds.class_of(first), kinds.class_of(second)];
    pair.sort_unstable();
    let is_pair = kinds.points(pair[0].kind()) == kinds.points(pair[1].kind());
    is_pair.then_some(pair)
}

/// Whether `hand` is a pair as it was dealt.
pub(crate) fn could_split(hand: &Hand) -> bool {
    hand.is_pair() && !hand.is_split() && !hand.is_doubled()
}
