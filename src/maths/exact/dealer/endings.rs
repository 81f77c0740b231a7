//! Each set of cards that the dealer can finish with, listed once.

use rustc_hash::FxHashMap;

use super::paths::{Paths, StateId};
use crate::maths::exact::shoe::Shoe;
use crate::maths::tables::{Composition, Kind, Stop, Tables};

/// The most endings to list. An ordinary dealer has under 2,000, and one who draws to 31 some 60,000.
const MAX_ENDINGS: usize = 300_000;
/// About what it takes to deal every card on top of one set, in nanoseconds.
const SET_WORK: usize = 200;

/// A set of cards that takes the dealer to an end.
pub(super) struct Ending {
    pub cards: Composition,
    /// The number of orders that they can come in. On an infinite deck, `cards` is empty and
    /// this is their chance.
    pub weight: f64,
    /// Which of the ends.
    pub end: usize,
}

/// All of the endings, sorted so that neighbours share their first kinds.
pub(super) struct Endings {
    pub list: Vec<Ending>,
    /// How many of them reach each end.
    pub sizes: Vec<usize>,
}

type Level = FxHashMap<(StateId, Composition), f64>;

impl Endings {
    /// Deals the dealer one card at a time, merging orders that reach the same cards.
    pub fn new(
        tables: &mut Tables<'_>,
        shoe: &Shoe,
        paths: &Paths,
        ends: &[StateId],
    ) -> Result<Self, Stop> {
        let mut level = Level::default();
        for (cards, state) in &paths.starts {
            add(&mut level, shoe, *state, (Composition::EMPTY, 1.0), cards);
        }
        let mut list = Vec::new();
        while !level.is_empty() {
            tables.spend(SET_WORK * level.len())?;
            if list.len() + level.len() > MAX_ENDINGS {
                return Err(Stop::TooLarge);
            }
            for ((state, cards), weight) in std::mem::take(&mut level) {
                match ends.binary_search(&state) {
                    Ok(end) => list.push(Ending { cards, weight, end }),
                    Err(_) => {
                        let steps = paths.next(state).iter().enumerate();
                        steps.for_each(|(kind, &next)| {
                            add(&mut level, shoe, next, (cards, weight), &[kind])
                        });
                    }
                }
            }
        }
        list.sort_unstable_by_key(|ending| u128::from_be_bytes(ending.cards.counts()));
        let mut sizes = vec![0; ends.len()];
        list.iter().for_each(|ending| sizes[ending.end] += 1);
        Ok(Self { list, sizes })
    }
}

/// Notes that drawing `kinds` on top of `cards` reaches `state`, if the shoe holds them.
fn add(
    level: &mut Level,
    shoe: &Shoe,
    state: StateId,
    (mut cards, mut weight): (Composition, f64),
    kinds: &[Kind],
) {
    for &kind in kinds {
        if shoe.left(cards, kind) == 0.0 {
            return;
        }
        if shoe.is_infinite() {
            weight *= shoe.chance(cards, kind);
        }
        cards = shoe.deal(cards, kind);
    }
    *level.entry((state, cards)).or_default() += weight;
}
