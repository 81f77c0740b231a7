//! The last part of a round: the dealer plays, the rule judges, and chips move.

use super::{Halt, Round};
use crate::play::{Event, Game, Observer, Place};
use crate::rule::{Rule, RuleError};
use crate::table::{Dealer, Ratio};

impl<R: Rule + ?Sized, O: Observer> Round<'_, '_, R, O> {
    /// The dealer takes only cards that can change a result.
    #[inline(always)]
    pub(super) fn finish(&mut self) -> Result<(), Halt> {
        self.turn_hole_cards()?;
        loop {
            let stands = !self.game.referee.rule.dealer_hits(self.game.dealer.hand());
            if self.judge_hands(stands)? && !self.insurance_needs_a_card() {
                return self.pay();
            }
            self.deal_to_dealer()?;
        }
    }

    /// The peek found a blackjack, so nobody draws.
    pub(super) fn finish_at_once(&mut self) -> Result<(), Halt> {
        self.turn_hole_cards()?;
        self.judge_hands(true)?;
        self.pay()
    }

    /// Judges each open hand that needs no more of the dealer's cards, or all of them if the dealer
    /// `stands`. Tells whether that leaves none open.
    #[inline(always)]
    fn judge_hands(&mut self, stands: bool) -> Result<bool, Halt> {
        let Game { referee, dealer: Dealer { hand: dealer, .. }, players, face_up, .. } = self.game;
        let mut all_judged = true;
        for player in players {
            for wager in player.wagers_mut() {
                if wager.result.is_none() && (stands || referee.can_judge(wager.hand(), dealer, face_up)) {
                    let verdict = referee.rule.judge(wager.hand(), dealer);
                    let ratio = referee.rule.payout(verdict, wager.hand(), dealer);
                    wager.result = Some((verdict, wager.stake().times(ratio).ok_or(RuleError::Payout)?));
                }
                all_judged &= wager.result.is_some();
            }
        }
        Ok(all_judged)
    }

    #[inline]
    fn insurance_needs_a_card(&self) -> bool {
        self.game.dealer.hand().size() == 1
            && self.game.players.iter().any(|player| player.insurance().is_some())
            && self.game.referee.blackjack_from(self.game.dealer.hand(), &self.game.face_up).is_some()
    }

    #[inline]
    fn pay(&mut self) -> Result<(), Halt> {
        let insurance = self.insurance_ratio()?;
        for (seat, player) in self.game.players.iter_mut().enumerate() {
            if let Some(net) = player.insurance().and_then(|stake| stake.times(insurance)) {
                player.collect(net);
                self.observer.see(Event::InsuranceSettled { seat, net });
            }
            for hand in 0..player.wagers().len() {
                let Some((verdict, net)) = player.wagers()[hand].result else { continue };
                player.collect(net);
                self.observer.see(Event::Settled { place: Place { seat, hand }, verdict, net });
            }
        }
        Ok(())
    }

    #[inline]
    fn insurance_ratio(&self) -> Result<Ratio, RuleError> {
        if !self.game.dealer.hand().is_blackjack() {
            return Ok(Ratio::LOSS);
        }
        let ratio = self.game.referee.rule.insurance_payout();
        ratio.value().and(Some(ratio)).ok_or(RuleError::Payout)
    }
}
