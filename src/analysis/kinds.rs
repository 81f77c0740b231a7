//! Cards that a rule can't tell apart are one kind: usually, all the tens and courts.

use std::ops::{Add, Sub};

use strum::EnumCount;

use crate::rule::Referee;
use crate::table::{Card, Look, Rank, Watch};

/// A group of ranks, numbered from 0.
pub(super) type Kind = usize;

/// How many cards of each kind, a byte for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pile(u128);

impl Pile {
    pub const EMPTY: Self = Self(0);

    pub(super) fn with(self, kind: Kind) -> Self {
        Self(self.0 + (1 << (8 * kind)))
    }

    pub(super) fn counts(self) -> [u8; 16] {
        self.0.to_le_bytes()
    }

    pub(super) fn size(self) -> u32 {
        // Multiplying by a one in every byte sums all of the bytes into the top one.
        let halves = (self.0 as u64) + (self.0 >> 64) as u64;
        (halves.wrapping_mul(u64::MAX / 0xff) >> 56) as u32
    }
}

impl Add for Pile {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Pile {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// The kinds in a deck. A rank that the rule has asked about is a kind of its own.
#[derive(Clone, Debug)]
pub(super) struct Kinds {
    of_rank: [Kind; Rank::COUNT],
    samples: Vec<Rank>,
    /// The kinds that the rule has asked about by rank.
    named: Vec<bool>,
    /// A mask of the kinds that the rule has counted.
    counted: u128,
    /// The kinds that the rule has looked for on the table.
    sought: Vec<Kind>,
    /// Whether the rule still asks about a split once the hand has drawn.
    pub remembers_splits: bool,
}

impl Kinds {
    pub fn new(referee: &Referee<'_>, watch: &Watch) -> Self {
        let named = |rank| [Look::Rank, Look::Count, Look::Out].iter().any(|look| watch.saw(look(rank)));
        let looks = |rank| (referee.points(rank), named(rank).then_some(rank));
        let mut kinds = Self {
            of_rank: [0; Rank::COUNT],
            samples: Vec::new(),
            named: Vec::new(),
            counted: 0,
            sought: Vec::new(),
            remembers_splits: watch.saw(Look::LateSplit),
        };
        for rank in referee.deck.ranks() {
            let kind =
                kinds.samples.iter().position(|&sample| looks(sample) == looks(rank)).unwrap_or(kinds.len());
            if kind == kinds.len() {
                kinds.samples.push(rank);
                kinds.named.push(watch.saw(Look::Rank(rank)));
            }
            if watch.saw(Look::Count(rank)) {
                kinds.counted |= 0xff << (8 * kind);
            }
            kinds.sought.extend(watch.saw(Look::Out(rank)).then_some(kind));
            kinds.of_rank[rank as usize] = kind;
        }
        kinds
    }

    pub fn len(&self) -> usize {
        self.samples.len()
    }

    pub fn iter(&self) -> std::ops::Range<Kind> {
        0..self.len()
    }

    pub fn of(&self, rank: Rank) -> Kind {
        self.of_rank[rank as usize]
    }

    /// The rank that stands for all of a kind.
    pub fn sample(&self, kind: Kind) -> Rank {
        self.samples[kind]
    }

    pub fn is_named(&self, kind: Kind) -> bool {
        self.named[kind]
    }

    pub fn pile(&self, cards: &[Card]) -> Pile {
        cards.iter().fold(Pile::EMPTY, |pile, card| pile.with(self.of(card.rank())))
    }

    /// The part of `pile` that the rule counts or looks for.
    pub fn noticed(&self, pile: Pile) -> Pile {
        Pile(pile.0 & self.counted | self.sought(pile).0 & !self.counted)
    }

    /// One card of each kind in `pile` that the rule looks for on the table.
    pub fn sought(&self, pile: Pile) -> Pile {
        self.sought
            .iter()
            .filter(|&&kind| pile.counts()[kind] > 0)
            .fold(Pile::EMPTY, |found, &kind| found.with(kind))
    }

    /// Whether the rule scores a hand by what other hands hold.
    pub fn reads_table(&self) -> bool {
        !self.sought.is_empty()
    }
}
