//! The end of a bet: the rule judges, and chips move.

use super::{Event, Game, Observer, Place};
use crate::model::Ratio;
use crate::rule::{Rule, RuleError};

impl<R: Rule + ?Sized> Game<'_, R> {
    /// Has the rule judge each open hand that needs no more of the dealer's cards, or all of them
    /// if the dealer `is_done`.
    pub(super) fn judge_hands(&mut self, is_done: bool) -> Result<(), RuleError> {
        for place in self.open_hands() {
            let (hand, dealer) = (self.table.hand(place), self.dealer().hand());
            if is_done || self.referee().can_judge(hand, dealer, self.table.shown()) {
                let (verdict, ratio) = self.referee().judge(hand, dealer)?;
                self.table
                    .player_mut(place.seat)
                    .hear_verdict(place.hand, verdict, ratio);
            }
        }
        Ok(())
    }

    /// Whether a hand or an insurance bet still waits on a card for the dealer.
    pub(super) fn waits_on_dealer(&self) -> bool {
        let is_insured = self
            .players()
            .iter()
            .any(|player| player.insurance().is_some());
        !self.open_hands().is_empty() || (is_insured && self.dealer().hand().size() == 1)
    }

    pub(super) fn pay_players(&mut self, observer: &mut impl Observer) -> Result<(), RuleError> {
        let insurance = self.referee().insurance_ratio(self.dealer().hand())?;
        for seat in 0..self.players().len() {
            let player = self.table.player_mut(seat);
            if let Some(net) = player.insurance().and_then(|stake| stake.times(insurance)) {
                player.collect(net);
                observer.see(Event::InsuranceSettled { seat, net });
            }
            for hand in 0..player.wagers().len() {
                let wager = &player.wagers()[hand];
                if let (Some(verdict), Some(net)) = (wager.verdict(), wager.net()) {
                    player.collect(net);
                    observer.see(Event::Settled {
                        place: Place { seat, hand },
                        verdict,
                        net,
                    });
                }
            }
        }
        Ok(())
    }

    /// Side bets see only the opening cards, so they are paid before the hands are played.
    pub(super) fn pay_side_bets(&mut self, observer: &mut impl Observer) -> Result<(), RuleError> {
        for (seat, bet, stake) in std::mem::take(&mut self.side_bets) {
            let cards = self.table.hand(Place::first_of(seat)).cards();
            let up = self.dealer().hand().cards().first().copied();
            let prize = self
                .referee()
                .side_bets()
                .get(bet)
                .and_then(|bet| bet.prize([cards[0], cards[1]], up));
            let net = stake
                .times(prize.map_or(Ratio::LOSS, |prize| prize.pays()))
                .ok_or(RuleError::Payout)?;
            self.table.player_mut(seat).collect(net);
            observer.see(Event::SideBetSettled {
                seat,
                bet,
                stake,
                prize,
                net,
            });
        }
        Ok(())
    }

    fn open_hands(&self) -> Vec<Place> {
        let hands_of = |seat: usize| {
            (0..self.players()[seat].wagers().len()).map(move |hand| Place { seat, hand })
        };
        (0..self.players().len())
            .flat_map(hands_of)
            .filter(|&place| self.table.wager(place).verdict().is_none())
            .collect()
    }
}
