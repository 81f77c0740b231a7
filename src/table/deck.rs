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
    /// Every card that the plan calls for, wherever it is now.
    full_set: Vec<Card>,
    cards: VecDeque<Card>,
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
            cut: 0,
            shuffler: Shuffler::new(seed),
        };
        deck.shuffle();
        deck
    }

    /// Takes the top card, if there is one.
    #[inline]
    pub fn draw(&mut self) -> Option<Card> {
        if self.cards.is_empty() {
            self.top_up();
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

    #[inline]
    pub(crate) fn has_run_out(&self) -> bool {
        self.cards.is_empty() && self.plan.decks().is_some()
    }

    /// Gathers every card and shuffles.
    pub(crate) fn shuffle(&mut self) {
        self.cards = self.shuffled_without(&[]).unwrap_or_default().into();
        self.cut = self.usual_cut();
    }

    /// Shuffles, with `top` on top. No shuffle falls due until those cards have been dealt.
    /// Fails with a card that the deck doesn't hold that often.
    pub(crate) fn stack(&mut self, top: &[Card]) -> Result<(), Card> {
        let rest = self.shuffled_without(top)?;
        self.cut = self.usual_cut().min(rest.len());
        self.cards = top.iter().copied().chain(rest).collect();
        Ok(())
    }

    /// Refills an empty deck with every card that isn't `on_table`. A full shuffle is then due.
    pub(crate) fn shuffle_discards(&mut self, on_table: &[Card]) {
        self.cards = self.shuffled_without(on_table).unwrap_or_default().into();
        self.cut = usize::MAX;
    }

    /// The rest of the cards in a new order. An infinite deck has no order, so that is none.
    fn shuffled_without(&mut self, taken: &[Card]) -> Result<Vec<Card>, Card> {
        let mut rest = self.full_set.clone();
        for &card in taken {
            let place = rest.iter().position(|&other| other == card).ok_or(card)?;
            if self.plan.decks().is_some() {
                rest.swap_remove(place);
            }
        }
        rest.truncate(self.plan.decks().map_or(0, |_| rest.len()));
        self.shuffler.shuffle(&mut rest);
        Ok(rest)
    }

    fn usual_cut(&self) -> usize {
        let dealt = (self.plan.penetration() * self.full_set.len() as f64 - 1e-9).ceil() as usize;
        self.full_set.len().saturating_sub(dealt.max(1))
    }

    /// Gives an infinite deck more cards, each picked from a full set.
    #[cold]
    fn top_up(&mut self) {
        if self.plan.decks().is_none() {
            self.cards.extend(self.full_set.iter().filter_map(|_| self.shuffler.choose(&self.full_set)));
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::table::{Rank, Suit};

    #[test]
    fn a_deck_is_52_distinct_cards() {
        assert_eq!(CardDeck::new(DeckPlan::SINGLE, 0).cards.into_iter().unique().count(), 52);
    }

    #[test]
    fn a_seed_always_deals_the_same_cards() {
        let deal = CardDeck::new(DeckPlan::SINGLE, 7).cards.into_iter().take(6).map(Card::code).join(" ");
        assert_eq!(deal, "4C 3D KS 2H 4D 7D");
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
        assert_eq!(deck.cards.into_iter().filter(|&card| card != ace).unique().count(), 51);
    }
}
