//! The distinct hands of one side, and what a card or a move makes of each.

use std::ops::Index;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::hand_key::HandKey;
use super::{CardClass, Composition, Kinds, Side};
use crate::model::{Card, Hand, Score, ScoredCard, Suit, Surrender};

/// The most cards in a hand. The referee takes a longer one for a hand that never ends.
const MAX_CARDS: usize = *Score::TARGETS.end() as usize + 3;

/// One distinct hand of the player's, or of the dealer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct HandId(u32);

impl HandId {
    /// The hand of no cards, which is the first of either side.
    pub const EMPTY: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a move does to a hand, before any card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Change {
    Double,
    Surrender(Surrender),
    /// Becoming the empty hand that takes the first card of a split (0), or the second (1).
    Half(usize),
}

impl Change {
    pub fn applied_to(self, hand: &Hand) -> Hand {
        let mut changed = hand.clone();
        match self {
            Self::Double => changed.double(),
            Self::Surrender(when) => changed.surrender(when),
            Self::Half(half) => changed = hand.halves()[half].clone(),
        }
        changed
    }
}

/// The hands of one side. Indexing gives a sample, which stands for all with its key.
pub(crate) struct Hands {
    side: Side,
    kinds: Kinds,
    entries: Vec<TabledHand>,
    ids: FxHashMap<HandKey, HandId>,
    changes: FxHashMap<(HandId, Change), HandId>,
}

struct TabledHand {
    sample: Hand,
    key: HandKey,
    sought: Composition,
    live_suit: Option<Suit>,
    /// Whether the suit of the next card can make a different hand.
    suit_matters: bool,
    /// One list, unless the rule scores a card by what the other side holds.
    draws: Vec<Draws>,
}

/// The hand that each card makes of one hand.
struct Draws {
    /// The other side's [sought](Hands::sought) cards.
    beside: Composition,
    /// In the order of [`Hands::next_cards`].
    next: Vec<HandId>,
}

impl Hands {
    pub fn ids(&self) -> impl Iterator<Item = HandId> + use<> {
        (0..self.entries.len() as u32).map(HandId)
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The most cards in any hand.
    pub fn longest(&self) -> usize {
        let sizes = self.entries.iter().map(|entry| entry.sample.size());
        sizes.max().unwrap_or(0)
    }

    /// What the table calls a real hand, if the rule can lead to one like it.
    pub fn find(&self, hand: &Hand) -> Option<HandId> {
        self.ids.get(&self.key_of(hand)).copied()
    }

    /// Whether all of the hands that this one stands for are split ones. The sample can't say,
    /// since it may stand for both sorts.
    pub fn is_split(&self, hand: HandId) -> bool {
        self.entries[hand.index()].key.is_split
    }

    /// The cards of `hand` that can change how the other side's are scored. For most rules, none.
    pub fn sought(&self, hand: HandId) -> Composition {
        self.entries[hand.index()].sought
    }

    /// The suit that the next card must have to keep the hand of one suit, if the rule will ask.
    pub fn live_suit(&self, hand: HandId) -> Option<Suit> {
        self.entries[hand.index()].live_suit
    }

    /// The cards that `hand` can draw, with their suits only if those make a difference.
    pub fn next_cards(&self, hand: HandId) -> Vec<CardClass> {
        if self.entries[hand.index()].suit_matters {
            self.kinds.classes()
        } else {
            self.kinds.without_suits()
        }
    }

    /// The hand that each of the [next cards](Self::next_cards) makes of `hand`, when the other
    /// side's sought cards are `beside` it. Empty if the hand never draws there.
    pub fn draws(&self, hand: HandId, beside: Composition) -> &[HandId] {
        let draws = &self.entries[hand.index()].draws;
        match draws.iter().find(|draws| draws.beside == beside) {
            Some(draws) => &draws.next,
            None => &[],
        }
    }

    /// One of the [draws](Self::draws) of a hand that does draw.
    #[inline]
    pub fn after_card(&self, hand: HandId, card: CardClass, beside: Composition) -> HandId {
        let place = if self.entries[hand.index()].suit_matters {
            self.kinds.place_of(card)
        } else {
            card.kind()
        };
        self.draws(hand, beside)[place]
    }

    /// `hand` after a change that the rule allows it.
    pub fn after_change(&self, hand: HandId, change: Change) -> HandId {
        self.changes[&(hand, change)]
    }

    fn key_of(&self, hand: &Hand) -> HandKey {
        HandKey::of(hand, &self.kinds, self.kinds.reads.of(self.side))
    }
}

// ---- For the builder. Nothing else can change the hands. ----
impl Hands {
    pub(super) fn new(side: Side, kinds: Kinds) -> Self {
        Self {
            side,
            kinds,
            entries: Vec::new(),
            ids: FxHashMap::default(),
            changes: FxHashMap::default(),
        }
    }

    /// The id of `hand`, which becomes a sample if it is the first with its key.
    pub(super) fn add(&mut self, hand: Hand) -> HandId {
        let key = self.key_of(&hand);
        if let Some(&known) = self.ids.get(&key) {
            return known;
        }
        let reads = self.kinds.reads.of(self.side);
        let live_suit = self
            .kinds
            .suit_of(hand.cards())
            .filter(|_| hand.size() < reads.suit_up_to);
        let id = HandId(self.entries.len() as u32);
        self.ids.insert(key, id);
        self.entries.push(TabledHand {
            key,
            sought: self.kinds.sought(hand.cards()),
            live_suit,
            suit_matters: live_suit.is_some() || (hand.size() == 0 && reads.suit_up_to > 0),
            draws: Vec::new(),
            sample: hand,
        });
        id
    }

    /// The id of `hand` with one more card.
    pub(super) fn add_card(&mut self, hand: HandId, scored: ScoredCard) -> HandId {
        let sample = &self[hand];
        let mut cards = ArrayVec::<Card, MAX_CARDS>::new();
        cards.extend(sample.cards().iter().copied());
        cards.push(scored.card);
        let reads = self.kinds.reads.of(self.side);
        let key = HandKey::with_cards(sample, &cards, scored.score, &self.kinds, reads);
        if let Some(&known) = self.ids.get(&key) {
            return known;
        }
        let mut longer = sample.clone();
        longer.take(scored);
        self.add(longer)
    }

    pub(super) fn add_change(&mut self, hand: HandId, change: Change) -> HandId {
        if let Some(&known) = self.changes.get(&(hand, change)) {
            return known;
        }
        let changed = self.add(change.applied_to(&self[hand]));
        self.changes.insert((hand, change), changed);
        changed
    }

    pub(super) fn add_draws(&mut self, hand: HandId, beside: Composition, next: Vec<HandId>) {
        let draws = Draws { beside, next };
        self.entries[hand.index()].draws.push(draws);
    }
}

impl Index<HandId> for Hands {
    type Output = Hand;

    fn index(&self, hand: HandId) -> &Hand {
        &self.entries[hand.index()].sample
    }
}
