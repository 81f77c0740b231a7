//! Cards that a rule can't tell apart are one kind: usually, all the tens and courts.

use itertools::Itertools;
use std::ops::Range;

use strum::{EnumCount, IntoEnumIterator};

use super::{Composition, RuleReads, Side};
use crate::model::{Card, Points, Rank, Suit};
use crate::rule::Referee;

/// A group of ranks, numbered from 0.
pub(crate) type Kind = usize;

/// All that a rule can tell of one card: its kind, and its suit where that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CardClass {
    kind: u8,
    pub suit: Option<Suit>,
}

impl CardClass {
    pub fn new(kind: Kind, suit: Option<Suit>) -> Self {
        Self {
            kind: kind as u8,
            suit,
        }
    }

    pub fn kind(self) -> Kind {
        self.kind.into()
    }
}

/// The kinds of a rule's deck.
#[derive(Clone, Debug)]
pub(crate) struct Kinds {
    /// What the rule reads, which is what keeps the kinds apart.
    pub reads: RuleReads,
    of_rank: [Kind; Rank::COUNT],
    /// For each kind, the first of its ranks, which stands for them all.
    samples: Vec<Rank>,
    points: Vec<Points>,
    /// For each kind, whether the rule asks for the suit of any hand that holds it.
    has_suits: Vec<bool>,
}

impl Kinds {
    /// Ranks of equal points are one kind, unless the rule `reads` one of them by name.
    pub fn new(referee: &Referee<'_>, reads: RuleReads) -> Self {
        let are_alike = |one: Rank, other: Rank| {
            referee.points(one) == referee.points(other)
                && !reads.singles_out(one)
                && !reads.singles_out(other)
        };
        let mut samples: Vec<Rank> = Vec::new();
        let mut of_rank = [0; Rank::COUNT];
        for rank in referee.deck().ranks() {
            match samples.iter().position(|&sample| are_alike(sample, rank)) {
                Some(kind) => of_rank[rank as usize] = kind,
                None => {
                    of_rank[rank as usize] = samples.len();
                    samples.push(rank);
                }
            }
        }
        let points = samples.iter().map(|&rank| referee.points(rank)).collect();
        let mut has_suits = vec![false; samples.len()];
        for rank in referee.deck().ranks() {
            has_suits[of_rank[rank as usize]] |= reads.of(Side::Player).suit_of[rank as usize];
        }
        Self {
            reads,
            of_rank,
            samples,
            points,
            has_suits,
        }
    }

    pub fn len(&self) -> usize {
        self.samples.len()
    }

    pub fn iter(&self) -> Range<Kind> {
        0..self.len()
    }

    pub fn of(&self, rank: Rank) -> Kind {
        self.of_rank[rank as usize]
    }

    /// The rank that stands for all of a kind.
    pub fn sample(&self, kind: Kind) -> Rank {
        self.samples[kind]
    }

    pub fn points(&self, kind: Kind) -> Points {
        self.points[kind]
    }

    /// Whether the suit of a card of this kind can matter.
    pub fn has_suits(&self, kind: Kind) -> bool {
        self.has_suits[kind]
    }

    pub fn class_of(&self, card: Card) -> CardClass {
        let kind = self.of(card.rank());
        CardClass::new(kind, self.has_suits(kind).then_some(card.suit()))
    }

    /// The suit that `cards` share, if the suit of every one of them can matter.
    pub fn suit_of(&self, cards: &[Card]) -> Option<Suit> {
        let mut suits = cards.iter().map(|&card| self.class_of(card).suit);
        suits.all_equal_value().unwrap_or(None)
    }

    /// Every class that a card can have.
    pub fn classes(&self) -> Vec<CardClass> {
        self.iter().flat_map(|kind| self.classes_of(kind)).collect()
    }

    /// The place of `card` among the [classes](Self::classes).
    pub fn place_of(&self, card: CardClass) -> usize {
        let classes = |kind| {
            if self.has_suits(kind) {
                Suit::iter().len()
            } else {
                1
            }
        };
        let before: usize = (0..card.kind()).map(classes).sum();
        match card.suit {
            Some(suit) if self.has_suits(card.kind()) => before + suit as usize,
            _ => before,
        }
    }

    /// A card of each kind, whose suit doesn't matter.
    pub fn without_suits(&self) -> Vec<CardClass> {
        self.iter().map(|kind| CardClass::new(kind, None)).collect()
    }

    /// The classes of one kind: four if its suits matter, and otherwise one.
    pub fn classes_of(&self, kind: Kind) -> Vec<CardClass> {
        if self.has_suits(kind) {
            let in_suit = |suit| CardClass::new(kind, Some(suit));
            Suit::iter().map(in_suit).collect()
        } else {
            vec![CardClass::new(kind, None)]
        }
    }

    /// A card of this class, to be the next in a hand of `size`. Where any suit will do they take
    /// turns, so that an estimate for a rule that reads real cards assumes no flush.
    pub fn card(&self, class: CardClass, size: usize) -> Card {
        let suit = class
            .suit
            .or_else(|| Suit::iter().nth(size % Suit::iter().len()));
        Card::new(self.sample(class.kind()), suit.unwrap_or(Suit::Spade))
    }

    pub fn composition(&self, cards: &[Card]) -> Composition {
        cards.iter().map(|card| self.of(card.rank())).collect()
    }

    /// One card of each kind among `cards` that the rule looks for on the table, by `Draw::is_out`.
    ///
    /// In `race`, say, what an ace is worth depends on the other side's cards. So a hand takes its
    /// next card *beside* the other side's *sought* cards. Most rules seek none.
    pub fn sought(&self, cards: &[Card]) -> Composition {
        let mut sought = Composition::EMPTY;
        for card in cards {
            let kind = self.of(card.rank());
            if self.reads.seeks(card.rank()) && sought.count(kind) == 0 {
                sought = sought.with(kind);
            }
        }
        sought
    }
}
