//! Each set of cards that the dealer can finish with, listed once.

use rustc_hash::FxHashMap;

use crate::maths::exact::OverBudget;
use crate::maths::exact::budget::Budget;
use crate::maths::exact::shoe::Shoe;
use crate::maths::rule_table::{Composition, HandId, Kind, RuleTable};

/// The most endings to list. An ordinary dealer has under 2,000, and one who draws to 31 some 60,000.
const MAX_ENDINGS: usize = 300_000;
/// About what it takes to deal every card on top of one set, in nanoseconds.
const SET_WORK: usize = 200;

/// Where the dealer's turn begins, and where it may end.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::maths::exact) struct DealerTurn {
    first: HandId,
    /// The player's cards that change how the dealer's are scored.
    beside: Composition,
    /// The hands at which the dealer stops, in order.
    pub last_hands: Vec<HandId>,
}

impl DealerTurn {
    /// The turn of a dealer who has `first`, takes one of the sequences of `hole_cards`, and then
    /// draws until the hand `is_last`.
    pub fn new(
        table: &RuleTable,
        first: HandId,
        beside: Composition,
        hole_cards: &[Vec<Kind>],
        is_last: impl Fn(HandId) -> bool,
    ) -> Self {
        let with_hole_cards = |cards: &Vec<Kind>| table.dealer_with(first, cards, beside);
        let mut waiting: Vec<HandId> = hole_cards.iter().map(with_hole_cards).collect();
        let mut is_met = vec![false; table.dealers().len()];
        let mut last_hands = Vec::new();
        while let Some(hand) = waiting.pop() {
            if is_met[hand.index()] {
                continue;
            }
            is_met[hand.index()] = true;
            if is_last(hand) {
                last_hands.push(hand);
            } else {
                waiting.extend(table.dealers().draws(hand, beside));
            }
        }
        last_hands.sort_unstable();
        Self {
            first,
            beside,
            last_hands,
        }
    }
}

/// A set of cards that ends the dealer's turn.
pub(in crate::maths::exact) struct Ending {
    pub cards: Composition,
    /// The number of orders that they can come in. On an infinite deck, `cards` is empty and this
    /// is their chance.
    pub weight: f64,
    /// The place of the hand that they make, among the turn's last hands.
    pub last_hand: usize,
}

impl Ending {
    /// Its chance, when no other card has left `shoe`.
    pub fn chance(&self, shoe: &Shoe) -> f64 {
        let mut chance = self.weight;
        let mut gone = Composition::EMPTY;
        for (kind, count) in self.cards.counts().into_iter().enumerate() {
            for _ in 0..count {
                chance *= shoe.chance(gone, kind);
                gone = gone.with(kind);
            }
        }
        chance
    }
}

/// A hand on its way, with the cards that have gone to it in this turn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Drawn {
    hand: HandId,
    cards: Composition,
}

/// The endings of one turn.
pub(in crate::maths::exact) struct Endings(pub Vec<Ending>);

impl Endings {
    /// Deals the dealer one card at a time, and merges the orders that come to the same cards.
    pub fn new(
        table: &RuleTable,
        shoe: &Shoe,
        turn: &DealerTurn,
        hole_cards: &[Vec<Kind>],
        budget: &Budget,
    ) -> Result<Self, OverBudget> {
        // All of the hands of one size, with their weights.
        let mut level: FxHashMap<Drawn, f64> = FxHashMap::default();
        let add = |level: &mut FxHashMap<Drawn, f64>, from: Drawn, weight: f64, kinds: &[Kind]| {
            if let Some((drawn, factor)) = from.with(kinds, table, shoe, turn.beside) {
                *level.entry(drawn).or_default() += weight * factor;
            }
        };
        let first = Drawn {
            hand: turn.first,
            cards: Composition::EMPTY,
        };
        for cards in hole_cards {
            add(&mut level, first, 1.0, cards);
        }
        let mut endings = Vec::new();
        while !level.is_empty() {
            budget.spend(SET_WORK * level.len())?;
            if endings.len() + level.len() > MAX_ENDINGS {
                return Err(OverBudget);
            }
            for (drawn, weight) in std::mem::take(&mut level) {
                if let Ok(last_hand) = turn.last_hands.binary_search(&drawn.hand) {
                    endings.push(Ending {
                        cards: drawn.cards,
                        weight,
                        last_hand,
                    });
                    continue;
                }
                for kind in table.kinds().iter() {
                    add(&mut level, drawn, weight, &[kind]);
                }
            }
        }
        Ok(Self(endings))
    }
}

impl Drawn {
    /// This hand with more cards, if the shoe holds them, and what those multiply its weight by.
    fn with(
        self,
        kinds: &[Kind],
        table: &RuleTable,
        shoe: &Shoe,
        beside: Composition,
    ) -> Option<(Self, f64)> {
        let mut cards = self.cards;
        for &kind in kinds {
            if shoe.left(cards, kind) == 0.0 {
                return None;
            }
            cards = shoe.deal(cards, kind);
        }
        let hand = table.dealer_with(self.hand, kinds, beside);
        let factor = if shoe.is_infinite() {
            shoe.chance_of(cards, kinds)
        } else {
            1.0
        };
        Some((Self { hand, cards }, factor))
    }
}
