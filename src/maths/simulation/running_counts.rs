//! One method's running count at every place of a [`FlatShoe`], added up once for each shuffle.

use super::flat_shoe::FlatShoe;
use super::transitions::Transitions;
use crate::maths::counting::{CountFormula, CountMethod};

/// An infinite deck always counts 0.
pub(super) struct RunningCounts {
    pub formula: CountFormula,
    /// The weight of each card, by its code.
    weights: Box<[i64; 256]>,
    /// The weight of the cards shown before each place, were all of them face up.
    before: Vec<i64>,
    burned: usize,
    end: usize,
}

impl RunningCounts {
    pub fn new(method: CountMethod, transitions: &Transitions, shoe: &FlatShoe) -> Self {
        let formula = method.formula(shoe.deck);
        let mut weights = Box::new([0; 256]);
        if !shoe.deck.is_infinite() {
            for card in shoe.deck.with_decks(1).cards() {
                weights[usize::from(transitions.code(card))] = formula.weight(card.rank());
            }
        }
        Self {
            formula,
            weights,
            before: vec![0; shoe.cards.len() + 1],
            burned: shoe.deck.burn().into(),
            end: shoe.end,
        }
    }

    /// Counts a `shoe` that has just been shuffled.
    pub fn recount(&mut self, shoe: &FlatShoe) {
        let cards = &shoe.cards[self.burned..self.end];
        let mut weight = 0;
        for (&code, after) in cards.iter().zip(&mut self.before[self.burned + 1..]) {
            weight += self.weights[usize::from(code)];
            *after = weight;
        }
    }

    /// The count, rounded down, when the next card is `at`. Those before it are face up, but
    /// for the `hidden` ones.
    #[inline(always)]
    pub fn count(&self, at: usize, hidden: impl IntoIterator<Item = u8>) -> i32 {
        let mut weight = self.before[at];
        let mut unseen = self.end.saturating_sub(at) + self.burned;
        for code in hidden {
            weight -= self.weights[usize::from(code)];
            unseen += 1;
        }
        self.formula.whole_count(weight, unseen)
    }
}
