//! Cards that a rule can't tell apart are one kind: usually, all the tens and courts.

use std::ops::Range;

use strum::{EnumCount, IntoEnumIterator};

use super::{Composition, RuleReads};
use crate::model::{Card, Rank, Suit};
use crate::rule::Referee;

/// A group of ranks, numbered from 0.
pub(crate) type Kind = usize;

/// A card as the tables know it: its kind, and its suit where that matters.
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

/// The kinds in a deck, for a rule with this reads.
#[derive(Clone, Debug)]
pub(crate) struct Kinds {
    pub reads: RuleReads,
    of_rank: [Kind; Rank::COUNT],
    samples: Vec<Rank>,
}

impl Kinds {
    pub fn new(referee: &Referee<'_>, reads: RuleReads) -> Self {
        let looks = |rank: Rank| {
            (
                referee.points(rank),
                reads.apart[rank as usize].then_some(rank),
            )
        };
        let (mut samples, mut of_rank) = (Vec::new(), [0; Rank::COUNT]);
        for rank in referee.deck().ranks() {
            let known = samples
                .iter()
                .position(|&sample| looks(sample) == looks(rank));
            of_rank[rank as usize] = known.unwrap_or(samples.len());
            samples.extend(known.is_none().then_some(rank));
        }
        Self {
            reads,
            of_rank,
            samples,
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

    /// The rank that stands for `rank` and all that are like it.
    pub fn sample_of(&self, rank: Rank) -> Rank {
        self.sample(self.of(rank))
    }

    pub fn class_of(&self, card: Card) -> CardClass {
        CardClass::new(
            self.of(card.rank()),
            self.reads.reads_suits().then_some(card.suit()),
        )
    }

    /// Every face that a card can have.
    pub fn classes(&self) -> Vec<CardClass> {
        itertools::iproduct!(self.iter(), self.suits())
            .map(|(kind, suit)| CardClass::new(kind, suit))
            .collect()
    }

    /// The four suits if they matter, or else one that stands for any.
    pub fn suits(&self) -> Vec<Option<Suit>> {
        if self.reads.reads_suits() {
            Suit::iter().map(Some).collect()
        } else {
            vec![None]
        }
    }

    /// A card with this face, to be the next in a hand of `size`. Where any suit will do they take
    /// turns, so that an estimate for a rule that reads real cards assumes no flush.
    pub fn card(&self, face: CardClass, size: usize) -> Card {
        let suit = face.suit.or_else(|| Suit::iter().cycle().nth(size));
        Card::new(self.sample(face.kind()), suit.unwrap_or(Suit::Spade))
    }

    pub fn composition(&self, cards: &[Card]) -> Composition {
        cards.iter().map(|card| self.of(card.rank())).collect()
    }

    /// One card of each kind among `cards` that the rule looks for on the table.
    pub fn sought(&self, cards: &[Card]) -> Composition {
        let is_found = |rank: Rank| {
            self.reads.sought[rank as usize] && cards.iter().any(|card| card.rank() == rank)
        };
        self.iter()
            .filter(|&kind| is_found(self.sample(kind)))
            .collect()
    }
}
