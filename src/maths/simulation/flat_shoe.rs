//! A deck as a flat array of card codes. It deals what a `CardDeck` with the same seed deals.

use super::transitions::Route;
use crate::maths::counting::{Scale, System};
use crate::model::{DeckPlan, Shuffler};

/// More cards than a round can take or look ahead to: five hands of 34, and a few over.
const MARGIN: usize = 192;
/// How many cards of an infinite deck are picked at a time.
const INFINITE_RUN: usize = 4_096;

pub(super) struct FlatShoe {
    deck: DeckPlan,
    unshuffled: Vec<u8>,
    /// The cards in order, and then a margin, so that a round never has to look for the end.
    pub cards: Vec<u8>,
    /// A shuffle is due once the next card is here or further on.
    pub due: usize,
    /// The cards that are real.
    pub size: usize,
    shuffler: Shuffler,
    counters: Vec<Counter>,
}

/// One system's running count after each card.
struct Counter {
    scale: Scale,
    by_code: [i64; 256],
    sums: Vec<i64>,
}

impl FlatShoe {
    /// A shoe that is yet to be shuffled. A system is later named by its place in `systems`.
    pub fn new(route: &Route, deck: DeckPlan, seed: u64, systems: &[System]) -> Self {
        let (due, size) = if deck.is_infinite() {
            (INFINITE_RUN, usize::MAX)
        } else {
            (deck.size() - deck.cut(), deck.size())
        };
        let length = MARGIN
            + if deck.is_infinite() {
                INFINITE_RUN
            } else {
                size
            };
        let counter = |system: &System| {
            let mut counter = Counter {
                scale: system.scale(deck),
                by_code: [0; 256],
                sums: vec![0; length + 1],
            };
            deck.cards().for_each(|card| {
                counter.by_code[usize::from(route.code(card))] = counter.scale.weight(card.rank())
            });
            counter
        };
        Self {
            deck,
            unshuffled: deck.cards().map(|card| route.code(card)).collect(),
            cards: vec![0; length],
            due,
            size,
            shuffler: Shuffler::new(seed),
            counters: systems.iter().map(counter).collect(),
        }
    }

    /// Shuffles when the next card is `at`, and says where the next card then is.
    pub fn shuffle(&mut self, at: usize) -> usize {
        if self.deck.is_infinite() {
            return self.top_up(at);
        }
        let (cards, burned) = (&mut self.cards[..self.size], usize::from(self.deck.burn()));
        cards.copy_from_slice(&self.unshuffled);
        self.shuffler.shuffle(cards);
        for Counter { by_code, sums, .. } in &mut self.counters {
            let mut sum = 0;
            for (&card, after) in cards.iter().zip(&mut sums[1..]).skip(burned) {
                sum += by_code[usize::from(card)];
                *after = sum;
            }
        }
        burned
    }

    /// The true count in a `system` when the next card is `at`, with the cards at `hidden` face down.
    pub fn true_count(
        &self,
        system: usize,
        at: usize,
        hidden: impl ExactSizeIterator<Item = usize>,
    ) -> i32 {
        let Counter {
            scale,
            by_code,
            sums,
        } = &self.counters[system];
        if at > self.size || self.deck.is_infinite() {
            return 0;
        }
        let unseen = self.size - at + hidden.len() + usize::from(self.deck.burn());
        scale.whole_true_count(
            sums[at]
                - hidden
                    .map(|hole| by_code[usize::from(self.cards[hole])])
                    .sum::<i64>(),
            unseen,
        )
    }

    fn top_up(&mut self, at: usize) -> usize {
        self.cards.copy_within(at.., 0);
        let kept = self.cards.len() - at;
        self.cards[kept..]
            .fill_with(|| self.unshuffled[self.shuffler.below(self.unshuffled.len())]);
        0
    }
}
