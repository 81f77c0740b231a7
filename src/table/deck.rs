//! The deck: shuffled once, then drawn from the front.

use std::collections::VecDeque;

use super::{Card, DeckPlan, Shuffler};

/// The cards waiting to be dealt, and the discards waiting to be shuffled.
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
    /// Every card that the plan calls for, wherever it is now.
    full_set: Vec<Card>,
    cards: VecDeque<Card>,
    discards: Vec<Card>,
    /// A shuffle is due once no more than this many cards are left.
    cut: usize,
    shuffler: Shuffler,
}

impl CardDeck {
    /// A shuffled deck. The same seed always gives the same order.
    pub fn new(plan: DeckPlan, seed: u64) -> Self {
        let mut deck = Self {
            plan,
            full_set: plan.cards().collect(),
            cards: VecDeque::new(),
            discards: Vec::new(),
            cut: 0,
            shuffler: Shuffler::new(seed),
        };
        deck.shuffle();
        deck
    }

    /// Takes the top card, if there is one.
    #[inline]
    pub fn draw(&mut self) -> Option<Card> {
        self.cards.pop_front().or_else(|| self.draw_with_replacement())
    }

    /// How many cards are left to draw, or `None` for an infinite deck.
    pub fn cards_left(&self) -> Option<usize> {
        self.plan.decks().map(|_| self.cards.len())
    }

    /// How many more cards are dealt before a shuffle is due, or `None` for an infinite deck.
    pub fn cards_until_shuffle(&self) -> Option<usize> {
        self.cards_left().map(|left| left.saturating_sub(self.cut))
    }

    /// Gathers every card and shuffles.
    pub(crate) fn shuffle(&mut self) {
        self.cards.clear();
        self.discards.clear();
        if self.plan.decks().is_some() {
            self.cards.extend(&self.full_set);
            self.shuffler.shuffle(self.cards.make_contiguous());
        }
        let dealt = (self.plan.penetration() * self.cards.len() as f64 - 1e-9).ceil() as usize;
        self.cut = self.cards.len().saturating_sub(dealt.max(1));
    }

    /// Shuffles, with `top` on top. No shuffle falls due until those cards have been dealt.
    /// Fails with a card that the deck doesn't hold that often.
    pub(crate) fn stack(&mut self, top: &[Card]) -> Result<(), Card> {
        let mut rest = self.full_set.clone();
        for &card in top {
            let place = rest.iter().position(|&other| other == card).ok_or(card)?;
            if self.plan.decks().is_some() {
                rest.swap_remove(place);
            }
        }
        self.shuffle();
        self.cards = top.iter().copied().collect();
        if self.plan.decks().is_some() {
            self.shuffler.shuffle(&mut rest);
            self.cut = self.cut.min(rest.len());
            self.cards.extend(rest);
        }
        Ok(())
    }

    pub(crate) fn discard(&mut self, cards: &[Card]) {
        if self.plan.decks().is_some() {
            self.discards.extend_from_slice(cards);
        }
    }

    /// Refills an empty deck from the discards, to finish a round. A full shuffle is then due.
    pub(crate) fn shuffle_discards(&mut self) {
        self.shuffler.shuffle(&mut self.discards);
        self.cards.extend(self.discards.drain(..));
        self.cut = usize::MAX;
    }

    fn draw_with_replacement(&mut self) -> Option<Card> {
        match self.plan.decks() {
            Some(_) => None,
            None => self.shuffler.choose(&self.full_set).copied(),
        }
    }

    /// The cards that are not on the table.
    #[cfg(test)]
    pub(crate) fn off_table(&self) -> impl Iterator<Item = Card> + '_ {
        self.cards.iter().chain(&self.discards).copied()
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::table::{Rank, Suit};

    #[test]
    fn a_deck_is_52_distinct_cards() {
        assert_eq!(CardDeck::new(DeckPlan::SINGLE, 0).off_table().unique().count(), 52);
    }

    #[test]
    fn a_seed_always_deals_the_same_cards() {
        let deal = CardDeck::new(DeckPlan::SINGLE, 7).off_table().take(6).map(Card::code).join(" ");
        assert_eq!(deal, "6C 4H KC JC 5D 2C");
    }

    #[test]
    fn a_shuffle_is_due_once_the_penetration_is_reached() {
        let until_shuffle = |plan| CardDeck::new(plan, 0).cards_until_shuffle();
        assert_eq!(until_shuffle(DeckPlan::SINGLE), Some(1));
        assert_eq!(until_shuffle(DeckPlan::SINGLE.with_penetration(0.65)), Some(34));
        assert_eq!(until_shuffle(DeckPlan::SINGLE.with_decks(5).with_penetration(0.55)), Some(143));
        assert_eq!(until_shuffle(DeckPlan::SINGLE.infinite()), None);
    }

    #[test]
    fn stacked_cards_come_first_and_only_once() {
        let ace = Card::new(Rank::Ace, Suit::Spade);
        let mut deck = CardDeck::new(DeckPlan::SINGLE, 0);
        assert_eq!(deck.stack(&[ace, ace]), Err(ace));
        assert_eq!(deck.stack(&[ace]), Ok(()));
        assert_eq!(deck.draw(), Some(ace));
        assert_eq!(deck.off_table().filter(|&card| card != ace).unique().count(), 51);
    }
}
