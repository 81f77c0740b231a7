//! All that a rule could notice about a hand.

use super::HandReads;
use super::{CardClass, Composition, Kinds};
use crate::model::{Hand, Rank, Score, Suit};

/// If the rule never looks past this, it says the same of every hand with this summary.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct HandKey {
    score: Score,
    size: usize,
    /// All of a hand's first two cards, and after that only those that the rule counts.
    cards: Composition,
    /// The first card, if the rule asks for its rank there.
    first: Option<Rank>,
    sought: Composition,
    suit: Option<Suit>,
    /// Both suits of a pair, since a split makes a hand of each.
    pair: Option<(CardClass, CardClass)>,
    is_split: bool,
    split_from: Option<Rank>,
    has_opening_bet: bool,
    doubles: u8,
    is_surrendered: bool,
    is_surrendered_early: bool,
}

impl HandKey {
    pub fn of(hand: &Hand, kinds: &Kinds, interest: &HandReads) -> Self {
        let (cards, size) = (hand.cards(), hand.size());
        let is_counted = |rank: &Rank| size <= interest.counts_up_to[*rank as usize].max(2);
        let first = cards.first().map(|card| card.rank());
        let pair = (interest.suit_up_to > 0 && could_split(hand))
            .then(|| [0, 1].map(|index| kinds.class_of(cards[index])));
        Self {
            score: hand.score(),
            size,
            cards: cards
                .iter()
                .map(|card| card.rank())
                .filter(is_counted)
                .map(|rank| kinds.of(rank))
                .collect(),
            first: first.filter(|&rank| interest.starts_with[rank as usize]),
            sought: kinds.sought(cards),
            suit: hand.suit().filter(|_| size <= interest.suit_up_to),
            pair: pair.map(|[first, second]| (first.min(second), first.max(second))),
            is_split: hand.is_split() && (size <= 2 || interest.late_split),
            split_from: first.filter(|&rank| hand.is_split() && interest.split_from[rank as usize]),
            has_opening_bet: interest.opening_bet && hand.has_opening_bet(),
            doubles: hand.doubles(),
            is_surrendered: hand.is_surrendered(),
            is_surrendered_early: hand.is_surrendered_early(),
        }
    }
}

/// Whether `hand` is a pair as it was dealt.
pub(crate) fn could_split(hand: &Hand) -> bool {
    hand.is_pair() && !hand.is_split() && !hand.is_doubled()
}

/// The suit that `hand` is all of, while the next card could still keep it so for the rule to see.
pub(crate) fn live_suit(hand: &Hand, kinds: &Kinds) -> Option<Suit> {
    hand.suit()
        .filter(|_| hand.size() < kinds.reads.player.suit_up_to)
}
