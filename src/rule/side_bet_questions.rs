//! The referee's questions to a rule's side bets. An `index` is a bet's place among them, from 0.

use super::referee::payable;
use super::{Prize, Referee, Rule, RuleError, SideBet};
use crate::model::{Card, Hand};

impl<'r, R: Rule + ?Sized> Referee<'r, R> {
    /// Whether a side bet is paid with the round, rather than after the deal.
    pub fn side_bet_waits(&self, index: usize) -> Result<bool, RuleError> {
        Ok(self.side_bet(index)?.waits_for_dealer())
    }

    /// Whether a side bet that waits can be judged without another card for the dealer.
    pub fn can_judge_side_bet(
        &self,
        index: usize,
        cards: [Card; 2],
        dealer: &Hand,
    ) -> Result<bool, RuleError> {
        Ok(self.side_bet(index)?.is_decided(cards, dealer))
    }

    /// What a side bet on the player's first two `cards` wins, if anything.
    pub fn judge_side_bet(
        &self,
        index: usize,
        cards: [Card; 2],
        dealer: &Hand,
    ) -> Result<Option<Prize>, RuleError> {
        let bet = self.side_bet(index)?;
        let prize = if bet.waits_for_dealer() {
            bet.late_prize(cards, dealer)
        } else {
            bet.prize(cards, dealer.cards().first().copied())
        };
        if let Some(prize) = prize {
            payable(prize.pays())?;
        }
        Ok(prize)
    }

    pub fn side_bet(&self, index: usize) -> Result<&'r dyn SideBet, RuleError> {
        self.side_bets()
            .get(index)
            .copied()
            .ok_or(RuleError::SideBet)
    }
}
