//! All that a rule can notice about a hand.

use super::{CardClass, Composition, HandReads, Kinds};
use crate::model::{Hand, Rank, Score, Suit};

/// A rule that reads no more than this says the same of every hand with the same key. What it
/// doesn't read is left empty or false, so that more hands are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct HandKey {
    score: Score,
    size: usize,
    /// Both of a hand's first two cards, and after that only those that the rule counts.
    cards: Composition,
    first: Option<Rank>,
    /// The cards that can change how another hand is scored.
    sought: Composition,
    suit: Option<Suit>,
    /// The two cards of a pair with their suits, since a split makes a hand of each.
    pair: Option<[CardClass; 2]>,
    pub is_split: bool,
    split_from: Option<Rank>,
    has_opening_bet: bool,
    doubles: u8,
    is_surrendered: bool,
    is_surrendered_early: bool,
}

impl HandKey {
    pub fn of(hand: &Hand, kinds: &Kinds, reads: &HandReads) -> Self {
        let size = hand.size();
        let first = hand.cards().first().map(|card| card.rank());
        Self {
            score: hand.score(),
            size,
            cards: counted_cards(hand, kinds, reads),
            first: first.filter(|&rank| reads.starts_with[rank as usize]),
            sought: kinds.sought(hand.cards()),
            suit: kinds.suit_of(hand).filter(|_| size <= reads.suit_up_to),
            pair: suited_pair(hand, kinds, reads),
            is_split: hand.is_split() && (size <= 2 || reads.late_split),
            split_from: first.filter(|&rank| hand.is_split() && reads.split_from[rank as usize]),
            has_opening_bet: hand.has_opening_bet() && reads.opening_bet,
            doubles: hand.doubles(),
            is_surrendered: hand.is_surrendered(),
            is_surrendered_early: hand.is_surrendered_early(),
        }
    }
}

fn counted_cards(hand: &Hand, kinds: &Kinds, reads: &HandReads) -> Composition {
    let mut counted = Composition::EMPTY;
    for card in hand.cards() {
        if reads.keeps(card.rank(), hand.size()) {
            counted = counted.with(kinds.of(card.rank()));
        }
    }
    counted
}

fn suited_pair(hand: &Hand, kinds: &Kinds, reads: &HandReads) -> Option<[CardClass; 2]> {
    if reads.suit_up_to == 0 || !could_split(hand) {
        return None;
    }
    let mut pair = [hand.cards()[0], hand.cards()[1]].map(|card| kinds.class_of(card));
    pair.sort_unstable();
    Some(pair)
}

/// Whether `hand` is a pair as it was dealt.
pub(crate) fn could_split(hand: &Hand) -> bool {
    hand.is_pair() && !hand.is_split() && !hand.is_doubled()
}
