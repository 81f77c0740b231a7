//! A deck as a flat array of card codes. It deals what a `CardDeck` with the same seed deals.

use super::transitions::Transitions;
use crate::maths::counting::{Scale, System};
use crate::model::{CardDeck, DeckPlan, Shuffler};

/// More cards than a round can take or look ahead to: five hands of 34, and a few over.
const MARGIN: usize = 192;
/// How many cards of an infinite deck are picked at a time.
const INFINITE_RUN: usize = 4_096;

pub(super) struct FlatShoe {
    deck: DeckPlan,
    unshuffled: Vec<u8>,
    /// The cards in order, and then a margin, so that a round never has to look for the end.
    pub cards: Vec<u8>,
    /// Where the next card is.
    pub at: usize,
    /// A shuffle is due once the next card is here or further on.
    cut: usize,
    /// Where the real cards end.
    end: usize,
    shuffler: Shuffler,
    /// The shuffler as it was before it shuffled these cards.
    shuffler_before: Shuffler,
}

impl FlatShoe {
    /// A shoe whose first shuffle is due.
    pub fn new(transitions: &Transitions, deck: DeckPlan, seed: u64) -> Self {
        let mut shoe = Self {
            deck,
            unshuffled: deck.cards().map(|card| transitions.code(card)).collect(),
            cards: vec![0; deck.size() + MARGIN],
            at: 0,
            cut: deck.size() - deck.cut(),
            end: deck.size(),
            shuffler: Shuffler::new(seed),
            shuffler_before: Shuffler::new(seed),
        };
        if deck.is_infinite() {
            shoe.cards = vec![0; INFINITE_RUN + MARGIN];
            shoe.cut = INFINITE_RUN;
            shoe.end = shoe.cards.len();
        }
        shoe.at = shoe.cards.len();
        shoe
    }

    pub fn is_shuffle_due(&self) -> bool {
        self.at >= self.cut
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

    /// The real deck that these cards were, just after the shuffle, with how many have been dealt since.
    pub fn real_deck(&self) -> (CardDeck, usize) {
        let deck = CardDeck::shuffled_by(self.deck, self.shuffler_before.clone());
        (deck, self.at - usize::from(self.deck.burn()))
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

/// One system's running count at every place of a [`FlatShoe`]. An infinite deck always counts 0.
pub(super) struct RunningCounts {
    pub scale: Scale,
    /// The weight of each card, by its code.
    weights: [i64; 256],
    /// The weight of the cards shown before each place, were all of them face up.
    before: Vec<i64>,
    burned: usize,
    size: usize,
}

impl RunningCounts {
    pub fn new(system: System, transitions: &Transitions, shoe: &FlatShoe) -> Self {
        let scale = system.scale(shoe.deck);
        let mut weights = [0; 256];
        if !shoe.deck.is_infinite() {
            for card in shoe.deck.cards() {
                weights[usize::from(transitions.code(card))] = scale.weight(card.rank());
            }
        }
        Self {
            scale,
            weights,
            before: vec![0; shoe.cards.len() + 1],
            burned: shoe.deck.burn().into(),
            size: shoe.end,
        }
    }

    /// Counts a `shoe` that has just been shuffled.
    pub fn recount(&mut self, shoe: &FlatShoe) {
        let cards = &shoe.cards[self.burned..self.size];
        let mut weight = 0;
        for (&code, after) in cards.iter().zip(&mut self.before[self.burned + 1..]) {
            weight += self.weights[usize::from(code)];
            *after = weight;
        }
    }

    /// The true count, rounded down, when the next card is `at` and those before it are face up but for the `hidden` ones.
    #[inline(always)]
    pub fn true_count(&self, at: usize, hidden: &[u8]) -> i32 {
        let mut weight = self.before[at];
        for &code in hidden {
            weight -= self.weights[usize::from(code)];
        }
        let unseen = self.size.saturating_sub(at) + hidden.len() + self.burned;
        self.scale.whole_true_count(weight, unseen)
    }
}
