//! The checks that a rule must pass before a card is dealt.

use itertools::Itertools;

use super::casino::CLASSIC;
use super::{Deal, Referee, Rule, RuleError};
use crate::table::{DeckPlan, Hand, Points};

impl<R: Rule + ?Sized> Referee<'_, R> {
    pub(super) fn check_deck(&self) -> Result<(), RuleError> {
        let decks_in_range = self.deck.decks().is_none_or(|decks| (1..=DeckPlan::MAX_DECKS).contains(&decks));
        if !decks_in_range || !(0.0..=DeckPlan::MAX_PENETRATION).contains(&self.deck.penetration()) {
            return Err(RuleError::Deck);
        }
        let out_of_range = |points: Points| points.low() == 0 || points.high() > Points::MAX;
        match self.deck.ranks().find(|&rank| out_of_range(self.points(rank))) {
            Some(rank) => Err(RuleError::Points(rank)),
            None => Ok(()),
        }
    }

    /// Gives the dealer the best cards that one player leaves. If those run out, every round would.
    pub(super) fn check_dealer_can_finish(&self) -> Result<(), RuleError> {
        let copies = if self.deck.decks().is_some() { 1 } else { Hand::MAX_CARDS };
        let cards = (0..copies).flat_map(|_| self.deck.cards());
        let by_worth = cards.sorted_by_key(|card| self.points(card.rank()).high());
        let mut best_first = by_worth.skip(self.opening.count(Deal::Player)).rev();
        let mut dealer = Hand::new();
        while dealer.size() < self.opening.dealer_cards() || self.rule.dealer_hits(&dealer) {
            let card = best_first.next().ok_or(RuleError::TooFewCards)?;
            let face_up = dealer.cards().iter().collect();
            self.give(&mut dealer, card, &face_up)?;
        }
        Ok(())
    }
}

/// Follows a chain of bases, asking nothing else, to see that it ends at the root rule.
pub(super) fn check_bases(base: &dyn Rule) -> Result<(), RuleError> {
    const LONGEST_CHAIN: usize = 200;
    // A rule without fields may share any address, so the size is compared too.
    let is_root = |rule: &dyn Rule| std::ptr::addr_eq(rule, &CLASSIC) && size_of_val(rule) > 0;
    let mut chain = std::iter::successors(Some(base), |rule| Some(rule.base())).take(LONGEST_CHAIN);
    chain.any(is_root).then_some(()).ok_or(RuleError::CircularBase)
}
