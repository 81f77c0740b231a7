//! The deck: shuffled once, then drawn from the front.

use std::collections::VecDeque;

use super::{Card, DeckPlan, Shuffler};

/// The cards waiting to be dealt. Any card that is neither here nor on the table is a discard.
///
/// ```
/// use blackjack::{CardDeck, DeckPlan};
///
/// let mut deck = CardDeck::new(DeckPlan::SINGLE, 7);
/// assert_eq!(std::iter::from_fn(|| deck.draw()).count(), 52);
/// ```
#[derive(Clone, Debug)]
pub struct CardDeck {
    plan: DeckPlan,
    /// Every card of the plan, in order. Each shuffle starts from these.
    unshuffled: Vec<Card>,
    cards: VecDeque<Card>,
    /// A shuffle is due once no more than this many cards are left.
    cut: usize,
    shuffler: Shuffler,
}

impl CardDeck {
    /// A shuffled deck. The same seed always gives the same order.
    pub fn new(plan: DeckPlan, seed: u64) -> Self {
        Self::shuffled_by(plan, Shuffler::new(seed))
    }

    pub(crate) fn shuffled_by(plan: DeckPlan, shuffler: Shuffler) -> Self {
        let mut deck = Self {
            plan,
            unshuffled: plan.cards().collect(),
            cards: VecDeque::new(),
            cut: 0,
            shuffler,
        };
        deck.shuffle();
        deck
    }

    /// Gathers every card and shuffles.
    pub(crate) fn shuffle(&mut self) {
        self.cards = self.shuffled(self.unshuffled.clone());
        self.burn();
    }

    /// Takes the top card, if there is one.
    pub fn draw(&mut self) -> Option<Card> {
        if self.cards.is_empty() && self.plan.is_infinite() {
            self.refill_infinite_deck();
        }
        self.cards.pop_front()
    }

    /// How many cards are left to draw, or `None` for an infinite deck.
    pub fn cards_left(&self) -> Option<usize> {
        self.plan.decks().map(|_| self.cards.len())
    }

    /// How many more cards are dealt before a shuffle is due, or `None` for an infinite deck.
    pub fn cards_until_shuffle(&self) -> Option<usize> {
        self.cards_left().map(|left| left.saturating_sub(self.cut))
    }

    /// Puts away the cards that go unseen after a shuffle, and places the cut under the rest.
    fn burn(&mut self) {
        self.cards
            .drain(..self.cards.len().min(self.plan.burn().into()));
        self.cut = self.plan.cut();
    }
}

/// The special cases: a stacked deck, one that runs out, and one that never does.
impl CardDeck {
    /// Shuffles, with `top` on top. No shuffle falls due until those cards have been dealt.
    /// Fails with a card that the deck doesn't hold that often.
    pub(crate) fn stack(&mut self, top: &[Card]) -> Result<(), Card> {
        self.cards = self.shuffled(self.plan.cards_without(top)?);
        self.burn();
        self.cut = self.cut.min(self.cards.len());
        for &card in top.iter().rev() {
            self.cards.push_front(card);
        }
        Ok(())
    }

    /// Shuffles, with the `seen` cards dealt already. Fails as [`stack`](Self::stack) does.
    pub(crate) fn shuffle_without(&mut self, seen: &[Card]) -> Result<(), Card> {
        self.stack(seen)?;
        self.cards.drain(..seen.len());
        Ok(())
    }

    /// Refills an empty deck with every card that isn't `on_table`. A full shuffle is then due.
    pub(crate) fn shuffle_discards(&mut self, on_table: &[Card]) {
        self.cards = self.shuffled(self.plan.cards_without(on_table).unwrap_or_default());
        self.cut = usize::MAX;
    }

    /// `cards` in a new order. An infinite deck keeps none in order.
    fn shuffled(&mut self, mut cards: Vec<Card>) -> VecDeque<Card> {
        if self.plan.is_infinite() {
            return VecDeque::new();
        }
        self.shuffler.shuffle(&mut cards);
        cards.into()
    }

    /// Picks a deck's worth of cards, each from a full deck.
    fn refill_infinite_deck(&mut self) {
        for _ in 0..self.unshuffled.len() {
            self.cards.extend(self.shuffler.choose(&self.unshuffled));
        }
    }

    /// A door for the simulator, which goes on shuffling where this deck left off.
    pub(crate) fn shuffler(&self) -> &Shuffler {
        &self.shuffler
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::model::{Rank, Suit};

    #[test]
    fn a_deck_is_52_distinct_cards() {
        assert_eq!(
            CardDeck::new(DeckPlan::SINGLE, 0)
                .cards
                .into_iter()
                .unique()
                .count(),
            52
        );
    }

    #[test]
    fn a_seed_always_deals_the_same_cards() {
        let deal = CardDeck::new(DeckPlan::SINGLE, 7)
            .cards
            .into_iter()
            .take(6)
            .map(Card::code)
            .join(" ");
        assert_eq!(deal, "4C 3D KS 2H 4D 7D");
    }

    #[test]
    fn a_shuffle_is_due_once_the_penetration_is_reached() {
        let until_shuffle = |plan| CardDeck::new(plan, 0).cards_until_shuffle();
        assert_eq!(until_shuffle(DeckPlan::SINGLE), Some(1));
        assert_eq!(
            until_shuffle(DeckPlan::SINGLE.with_penetration(0.65)),
            Some(34)
        );
        assert_eq!(
            until_shuffle(DeckPlan::SINGLE.with_decks(5).with_penetration(0.55)),
            Some(143)
        );
        assert_eq!(until_shuffle(DeckPlan::SINGLE.infinite()), None);
    }

    #[test]
    fn stacked_cards_come_first_and_only_once() {
        let ace = Card::new(Rank::Ace, Suit::Spade);
        let mut deck = CardDeck::new(DeckPlan::SINGLE, 0);
        assert_eq!(deck.stack(&[ace, ace]), Err(ace));
        assert_eq!(deck.stack(&[ace]), Ok(()));
        assert_eq!(deck.draw(), Some(ace));
        assert_eq!(
            deck.cards
                .into_iter()
                .filter(|&card| card != ace)
                .unique()
                .count(),
            51
        );
    }
}
