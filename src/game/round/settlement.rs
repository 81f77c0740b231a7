//! The end of a bet: the rule judges, and chips move.

use super::Round;
use crate::game::error::Halt;
use crate::game::{Event, Observer, Place};
use crate::model::{Chips, Judgement, Ratio};
use crate::rule::{Rule, RuleError};

impl<R: Rule + ?Sized, O: Observer> Round<'_, '_, R, O> {
    /// Judges each bet that needs no more cards for the dealer: all of them, once the dealer stands.
    pub(super) fn judge_finished_bets(&mut self) -> Result<(), RuleError> {
        if !self.referee().dealer_hits(self.dealer()) {
            return self.judge_every_bet();
        }
        self.judge_decided_hands()?;
        self.judge_decided_side_bets()
    }

    pub(super) fn judge_every_bet(&mut self) -> Result<(), RuleError> {
        for place in self.open_hands() {
            self.judge(place)?;
        }
        self.judge_every_side_bet()
    }

    fn judge_decided_hands(&mut self) -> Result<(), RuleError> {
        for place in self.open_hands() {
            let hand = self.table().hand(place);
            let shown = self.table().shown();
            if self.referee().can_judge(hand, self.dealer(), shown) {
                self.judge(place)?;
            }
        }
        Ok(())
    }

    fn judge(&mut self, place: Place) -> Result<(), RuleError> {
        let hand = self.table().hand(place);
        let judgement = self.referee().judge(hand, self.dealer())?;
        let player = self.player_mut(place.seat);
        player.hear_judgement(place.hand, judgement);
        Ok(())
    }

    /// The hands that have no verdict yet.
    fn open_hands(&self) -> Vec<Place> {
        let mut places = self.table().places();
        places.retain(|&place| self.table().wager(place).verdict().is_none());
        places
    }

    /// Whether a hand, an insurance bet or a side bet still waits on a card for the dealer.
    pub(super) fn waits_on_dealer(&self) -> bool {
        let players = self.table().players();
        let is_insured = players.iter().any(|player| player.insurance().is_some());
        // Where no hole card is dealt, it takes the dealer's second card to show a blackjack.
        let insurance_waits = is_insured && self.dealer().size() == 1;
        insurance_waits || !self.open_hands().is_empty() || !self.open_side_bets().is_empty()
    }

    pub(super) fn pay_players(&mut self) -> Result<(), RuleError> {
        let insurance_ratio = self.referee().insurance_ratio(self.dealer())?;
        for seat in 0..self.table().players().len() {
            self.pay_insurance(seat, insurance_ratio);
            for hand in 0..self.player(seat).wagers().len() {
                self.pay_hand(Place { seat, hand });
            }
        }
        Ok(())
    }

    fn pay_insurance(&mut self, seat: usize, ratio: Ratio) {
        if let Some(stake) = self.player(seat).insurance() {
            let net = self.move_chips(seat, stake.times(ratio).unwrap_or_default());
            self.observer.see(Event::InsuranceSettled { seat, net });
        }
    }

    fn pay_hand(&mut self, place: Place) {
        let wager = self.table().wager(place);
        if let Some(Judgement { verdict, ratio }) = wager.judgement() {
            let net = self.move_chips(place.seat, wager.due_at(ratio));
            self.player_mut(place.seat).note_net(place.hand, net);
            self.observer.see(Event::Settled {
                place,
                verdict,
                net,
            });
        }
    }

    /// Pays a player what is `due`, or takes it, and says how much that was. Nobody pays more chips
    /// than they have, though a tally may go below zero.
    pub(super) fn move_chips(&mut self, seat: usize, due: Chips) -> Chips {
        let has_chips = self.referee().limits().has_chips();
        let player = self.player_mut(seat);
        let net = if has_chips {
            due.max(-player.chips())
        } else {
            due
        };
        player.collect(net);
        net
    }

    /// Ends a round that can't go on, with no hand paid, nor any side bet that waits.
    pub(super) fn call_off(&mut self, halt: Halt) -> Result<(), RuleError> {
        for seat in 0..self.table().players().len() {
            self.player_mut(seat).forget_judgements();
        }
        match halt {
            Halt::OutOfCards => {
                self.observer.see(Event::Void);
                Ok(())
            }
            Halt::Broken(error) => {
                self.restore_chips();
                Err(error)
            }
        }
    }

    /// Undoes what the side bets have been paid, by a rule that has turned out to be broken.
    fn restore_chips(&mut self) {
        for seat in 0..self.chips_before.len() {
            let paid = self.player(seat).chips() - self.chips_before[seat];
            self.player_mut(seat).collect(-paid);
        }
    }
}
