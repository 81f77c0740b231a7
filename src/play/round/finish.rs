//! The last part of a round: the dealer plays, the rule judges, and chips move.

use super::{Halt, Round};
use crate::play::{Event, Observer, Place};
use crate::rule::{Referee, Rule, RuleError};
use crate::table::{Hand, Ratio};

impl<R: Rule + ?Sized, O: Observer> Round<'_, '_, R, O> {
    /// The dealer takes only cards that can change a result.
    pub(super) fn finish(&mut self) -> Result<(), Halt> {
        self.turn_hole_cards()?;
        loop {
            let (referee, face_up) = (&self.game.referee, self.face_up);
            let stands = !referee.rule.dealer_hits(self.game.dealer.hand());
            let all_judged =
                self.judge_if(|referee, hand, dealer| stands || referee.can_judge(hand, dealer, &face_up))?;
            if all_judged && !self.insurance_needs_a_card() {
                return self.pay();
            }
            self.deal_to_dealer()?;
        }
    }

    /// The peek found a blackjack, so nobody draws.
    pub(super) fn finish_at_once(&mut self) -> Result<(), Halt> {
        self.turn_hole_cards()?;
        self.judge_if(|_, _, _| true)?;
        self.pay()
    }

    /// Judges each open hand that is `ready`, and tells whether that leaves none open.
    #[inline]
    fn judge_if(&mut self, ready: impl Fn(&Referee<'_, R>, &Hand, &Hand) -> bool) -> Result<bool, Halt> {
        let (referee, dealer) = (&self.game.referee, &self.game.dealer.hand);
        let mut all_judged = true;
        for wager in self.game.players.iter_mut().flat_map(|player| player.wagers_mut()) {
            if wager.result.is_none() && ready(referee, wager.hand(), dealer) {
                let verdict = referee.rule.judge(wager.hand(), dealer);
                let ratio = referee.rule.payout(verdict, wager.hand(), dealer);
                wager.result = Some((verdict, wager.stake().times(ratio).ok_or(RuleError::Payout)?));
            }
            all_judged &= wager.result.is_some();
        }
        Ok(all_judged)
    }

    #[inline]
    fn insurance_needs_a_card(&self) -> bool {
        self.game.dealer.hand().size() == 1
            && self.game.players.iter().any(|player| player.insurance().is_some())
            && self.game.referee.blackjack_from(self.game.dealer.hand(), &self.face_up).is_some()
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
