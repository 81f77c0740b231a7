//! A deck as a flat array of card codes. It deals what a `CardDeck` with the same seed deals.

use super::transitions::Transitions;
use crate::maths::counting::Count;
use crate::model::{CardDeck, DeckPlan, Shuffler};

/// More cards than a round can take or look ahead to, for each seat: five hands of 34, and a few over.
const MARGIN_PER_SEAT: usize = 192;
/// How many cards of an infinite deck are picked at a time.
const PICKED_AT_A_TIME: usize = 4_096;

pub(super) struct FlatShoe {
    pub deck: DeckPlan,
    unshuffled: Vec<u8>,
    /// The cards in order, and then a margin, so that a round never has to look for the end.
    pub cards: Vec<u8>,
    /// Where the next card is.
    pub at: usize,
    /// A shuffle is due once the next card is here or further on.
    shuffle_at: usize,
    /// Where the real cards end.
    pub end: usize,
    shuffler: Shuffler,
    /// The shuffler as it was before it shuffled these cards.
    shuffler_before: Shuffler,
}

impl FlatShoe {
    /// A shoe whose first shuffle is due, for a table with this many `seats`.
    pub fn new(transitions: &Transitions, deck: DeckPlan, seats: usize, seed: u64) -> Self {
        let margin = MARGIN_PER_SEAT * seats;
        let mut shoe = Self {
            deck,
            unshuffled: deck.cards().map(|card| transitions.code(card)).collect(),
            cards: vec![0; deck.size() + margin],
            at: 0,
            shuffle_at: deck.size() - deck.cut(),
            end: deck.size(),
            shuffler: Shuffler::new(seed),
            shuffler_before: Shuffler::new(seed),
        };
        if deck.is_infinite() {
            shoe.cards = vec![0; PICKED_AT_A_TIME + margin];
            shoe.shuffle_at = PICKED_AT_A_TIME;
            shoe.end = shoe.cards.len();
        }
        shoe.at = shoe.cards.len();
        shoe
    }

    pub fn is_shuffle_due(&self) -> bool {
        self.at >= self.shuffle_at
    }

    /// Whether a round that ends before `at` has taken cards of the margin, which aren't real.
    pub fn is_overrun_at(&self, at: usize) -> bool {
        at > self.end
    }

    pub fn shuffle(&mut self) {
        if self.deck.is_infinite() {
            return self.top_up();
        }
        self.shuffler_before = self.shuffler.clone();
        let cards = &mut self.cards[..self.end];
        cards.copy_from_slice(&self.unshuffled);
        self.shuffler.shuffle(cards);
        self.at = self.deck.burn().into();
    }

    /// The real deck that these cards are, dealt just as far, with the `count` of those dealt.
    pub fn real_deck(&self, count: &mut Count) -> CardDeck {
        let mut deck = CardDeck::shuffled_by(self.deck, self.shuffler_before.clone());
        for _ in usize::from(self.deck.burn())..self.at {
            if let Some(card) = deck.draw() {
                count.add(card);
            }
        }
        deck
    }

    /// Takes over again from a real `deck` that has run out, and so is due to be shuffled.
    pub fn go_on_from(&mut self, deck: &CardDeck) {
        self.shuffler = deck.shuffler().clone();
        self.at = self.end;
    }

    /// Moves an infinite deck's cards that are left to the front, and picks new ones to follow them.
    fn top_up(&mut self) {
        let kept = self.cards.len() - self.at;
        self.cards.copy_within(self.at.., 0);
        for card in &mut self.cards[kept..] {
            *card = self.unshuffled[self.shuffler.below(self.unshuffled.len())];
        }
        self.at = 0;
    }
}
