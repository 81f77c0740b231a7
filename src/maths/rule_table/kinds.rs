//! Cards that a rule can't tell apart are one kind: usually, all the tens and courts.

use std::ops::Range;

use strum::{EnumCount, IntoEnumIterator};

use super::{Composition, RuleReads};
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
        Self {
            reads,
            of_rank,
            samples,
            points,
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

    pub fn class_of(&self, card: Card) -> CardClass {
        let suit = self.reads.reads_suits().then_some(card.suit());
        CardClass::new(self.of(card.rank()), suit)
    }

    /// Every class that a card can have.
    pub fn classes(&self) -> Vec<CardClass> {
        self.iter().flat_map(|kind| self.classes_of(kind)).collect()
    }

    /// A card of each kind, whose suit doesn't matter.
    pub fn without_suits(&self) -> Vec<CardClass> {
        self.iter().map(|kind| CardClass::new(kind, None)).collect()
    }

    /// The classes of one kind: four if suits matter, and otherwise one.
    pub fn classes_of(&self, kind: Kind) -> Vec<CardClass> {
        if self.reads.reads_suits() {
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
