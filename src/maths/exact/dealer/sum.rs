//! A weighted sum of the chances of the dealer's endings, for many decks at once.
//!
//! Put an ending's cards in any one order. The number of ways to draw just those is a product with
//! one factor for each card: how many of its kind are left. {2, 2, 5} has n₂ × (n₂ − 1) × n₅ ways,
//! and {2, 2, 6} has n₂ × (n₂ − 1) × n₆. They share the *prefix* {2, 2}, so that product is worked
//! out once, and each ending costs only its last factor. The endings of k cards are summed apart,
//! and divided at the end by N × (N − 1) × …, for k factors.
//!
//! Each step is done for a row of decks side by side, which the compiler turns into vector instructions.

use std::ops::{Add, Mul, Range};

use rustc_hash::FxHashMap;

use super::Endings;
use crate::maths::exact::shoe::Shoe;
use crate::maths::rule_table::{Composition, Kind};

/// The decks that are worked side by side. Sixteen numbers fill half of the vector registers that
/// every x86-64 processor has, which leaves the rest to work in.
const DECKS: usize = 16;

/// The steps that sum a list of endings.
pub(super) struct Sum {
    /// Each after its parent. The first has no cards.
    prefixes: Vec<Prefix>,
    /// In the order of their prefixes.
    last_cards: Vec<LastCard>,
    factors: Vec<Factor>,
    /// The weight of the endings that have no cards.
    constant: f64,
}

/// How many cards of `kind` are left, once the ending has `taken` some.
#[derive(Clone, Copy, PartialEq)]
struct Factor {
    kind: Kind,
    taken: u8,
}

/// The first cards of some endings.
#[derive(Default)]
struct Prefix {
    /// The prefix with one card less, and the factor for that card.
    parent: usize,
    factor: usize,
    size: usize,
    /// The endings that have one card more, among the sum's `last_cards`.
    endings: Range<usize>,
}

/// An ending, as one card more than a prefix.
struct LastCard {
    prefix: usize,
    factor: usize,
    weight: f64,
}

impl Sum {
    /// The sum of each ending's chance times the `worth` of its last hand.
    pub fn new(endings: &Endings, worth: &[f64]) -> Self {
        let mut sum = Self {
            prefixes: vec![Prefix::default()],
            last_cards: Vec::new(),
            factors: Vec::new(),
            constant: 0.0,
        };
        let mut places = FxHashMap::from_iter([(Composition::EMPTY, 0)]);
        for ending in &endings.0 {
            let weight = ending.weight * worth[ending.last_hand];
            if weight == 0.0 {
                continue;
            }
            match sum.take_last_card(ending.cards, &mut places) {
                Some((prefix, factor)) => sum.last_cards.push(LastCard {
                    prefix,
                    factor,
                    weight,
                }),
                None => sum.constant += weight,
            }
        }
        sum.last_cards.sort_unstable_by_key(|card| card.prefix);
        let mut first = 0;
        for alike in sum
            .last_cards
            .chunk_by(|one, other| one.prefix == other.prefix)
        {
            sum.prefixes[alike[0].prefix].endings = first..first + alike.len();
            first += alike.len();
        }
        sum
    }

    /// About how many steps it takes for one deck.
    pub fn steps(&self) -> usize {
        self.prefixes.len() + self.last_cards.len()
    }

    /// The sum for each of the `decks`, which are given by the cards that are gone from `shoe`.
    pub fn for_decks(&self, shoe: &Shoe, decks: &[Composition]) -> Vec<f64> {
        let longest = self.prefixes.iter().map(|prefix| prefix.size + 1).max();
        let mut factors = vec![PerDeck::ZEROS; self.factors.len()];
        let mut ways = vec![PerDeck::ONES; self.prefixes.len()];
        let mut by_size = vec![PerDeck::ZEROS; longest.unwrap_or(0)];
        let mut results = Vec::with_capacity(decks.len());
        for row in decks.chunks(DECKS) {
            let gone = std::array::from_fn(|deck| row.get(deck).copied().unwrap_or_default());
            self.fill_factors(shoe, &gone, &mut factors);
            self.add_up(&factors, &mut ways, &mut by_size);
            let cards_left = PerDeck::of(|deck| shoe.total() - f64::from(gone[deck].size()));
            let chances = divided(&by_size, &cards_left);
            results.extend(chances.0[..row.len()].iter().map(|sum| self.constant + sum));
        }
        results
    }

    fn fill_factors(&self, shoe: &Shoe, gone: &[Composition; DECKS], factors: &mut [PerDeck]) {
        let counts = gone.map(Composition::counts);
        let gone_by_kind: [[u8; DECKS]; Composition::KINDS] =
            std::array::from_fn(|kind| std::array::from_fn(|deck| counts[deck][kind]));
        for (factor, value) in self.factors.iter().zip(factors) {
            let left = shoe.count(factor.kind) - f64::from(factor.taken);
            let gone = &gone_by_kind[factor.kind];
            *value = PerDeck::of(|deck| at_least(0.0, left - f64::from(gone[deck])));
        }
    }

    /// Works out the `ways` of each prefix, and sums the endings `by_size`, from one card up.
    fn add_up(&self, factors: &[PerDeck], ways: &mut [PerDeck], by_size: &mut [PerDeck]) {
        by_size.fill(PerDeck::ZEROS);
        for (place, prefix) in self.prefixes.iter().enumerate() {
            if place > 0 {
                ways[place] = ways[prefix.parent] * factors[prefix.factor];
            }
            if prefix.endings.is_empty() {
                continue;
            }
            let mut last_cards = PerDeck::ZEROS;
            for card in &self.last_cards[prefix.endings.clone()] {
                last_cards = last_cards + factors[card.factor] * PerDeck([card.weight; DECKS]);
            }
            by_size[prefix.size] = by_size[prefix.size] + ways[place] * last_cards;
        }
    }

    /// Parts `cards` into a prefix and a factor for the last card, and gives the places of those.
    fn take_last_card(
        &mut self,
        cards: Composition,
        places: &mut FxHashMap<Composition, usize>,
    ) -> Option<(usize, usize)> {
        let kind = cards.counts().iter().rposition(|&count| count > 0)?;
        let rest = cards - Composition::one(kind);
        let factor = Factor {
            kind,
            taken: rest.count(kind),
        };
        Some((
            self.place_of_prefix(rest, places),
            self.place_of_factor(factor),
        ))
    }

    fn place_of_prefix(
        &mut self,
        cards: Composition,
        places: &mut FxHashMap<Composition, usize>,
    ) -> usize {
        if let Some(&known) = places.get(&cards) {
            return known;
        }
        let (parent, factor) = self.take_last_card(cards, places).unwrap_or_default();
        self.prefixes.push(Prefix {
            parent,
            factor,
            size: cards.size().into(),
            endings: 0..0,
        });
        places.insert(cards, self.prefixes.len() - 1);
        self.prefixes.len() - 1
    }

    fn place_of_factor(&mut self, factor: Factor) -> usize {
        let known = self.factors.iter().position(|&known| known == factor);
        known.unwrap_or_else(|| {
            self.factors.push(factor);
            self.factors.len() - 1
        })
    }
}

/// s₁ / N + s₂ / (N × (N − 1)) + …, for the sums `by_size` and N `cards_left`. The fractions are
/// brought to one denominator, since a division takes as long as many products.
fn divided(by_size: &[PerDeck], cards_left: &PerDeck) -> PerDeck {
    let mut above = PerDeck::ZEROS;
    let mut below = PerDeck::ONES;
    for (taken, &sum) in by_size.iter().enumerate() {
        let left = PerDeck::of(|deck| at_least(1.0, cards_left.0[deck] - taken as f64));
        above = above * left + sum;
        below = below * left;
    }
    PerDeck::of(|deck| above.0[deck] / below.0[deck])
}

/// `f64::max` also looks for NaN, which takes three instructions where this takes one.
fn at_least(least: f64, number: f64) -> f64 {
    if number > least { number } else { least }
}

/// One number for each of the decks in a row.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct PerDeck([f64; DECKS]);

impl PerDeck {
    const ZEROS: Self = Self([0.0; DECKS]);
    const ONES: Self = Self([1.0; DECKS]);

    #[inline(always)]
    fn of(number: impl FnMut(usize) -> f64) -> Self {
        Self(std::array::from_fn(number))
    }
}

impl Add for PerDeck {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::of(|deck| self.0[deck] + other.0[deck])
    }
}

impl Mul for PerDeck {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::of(|deck| self.0[deck] * other.0[deck])
    }
}
