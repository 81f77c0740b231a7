//! The side bets of a round. Most are paid right after the deal; one that waits for the dealer is
//! judged and paid as a hand is.

use super::Round;
use crate::game::side_stake::SideStake;
use crate::game::{Event, Observer, Place};
use crate::model::{Card, Chips, Ratio};
use crate::rule::{Prize, Rule, RuleError};

/// A side bet that has its cards, and has yet to be paid.
#[derive(Clone, Copy)]
pub(super) struct SideWager {
    side: SideStake,
    /// The player's first two cards, which a split may have parted since.
    cards: [Card; 2],
    state: SideBetState,
}

#[derive(Clone, Copy, PartialEq)]
enum SideBetState {
    Open,
    /// With the prize, if it won any.
    Judged(Option<Prize>),
}

impl<R: Rule + ?Sized, O: Observer> Round<'_, '_, R, O> {
    /// Pays the side bets that the opening cards settle, and keeps those that wait.
    pub(super) fn start_side_bets(&mut self, stakes: Vec<SideStake>) -> Result<(), RuleError> {
        for side in stakes {
            let dealt = self.table().hand(Place::first_of(side.seat)).cards();
            let cards = [dealt[0], dealt[1]];
            if self.referee().side_bet_waits(side.bet)? {
                self.side_wagers.push(SideWager {
                    side,
                    cards,
                    state: SideBetState::Open,
                });
            } else {
                let prize = self
                    .referee()
                    .judge_side_bet(side.bet, cards, self.dealer())?;
                self.pay_side_bet(side, prize);
            }
        }
        Ok(())
    }

    /// Judges the side bets that need no more cards for the dealer.
    pub(super) fn judge_decided_side_bets(&mut self) -> Result<(), RuleError> {
        for index in self.open_side_bets() {
            let SideWager { side, cards, .. } = self.side_wagers[index];
            if self
                .referee()
                .can_judge_side_bet(side.bet, cards, self.dealer())?
            {
                self.judge_side_bet(index)?;
            }
        }
        Ok(())
    }

    /// Judges all that are left, once the dealer is done.
    pub(super) fn judge_every_side_bet(&mut self) -> Result<(), RuleError> {
        for index in self.open_side_bets() {
            self.judge_side_bet(index)?;
        }
        Ok(())
    }

    fn judge_side_bet(&mut self, index: usize) -> Result<(), RuleError> {
        let SideWager { side, cards, .. } = self.side_wagers[index];
        let prize = self
            .referee()
            .judge_side_bet(side.bet, cards, self.dealer())?;
        self.side_wagers[index].state = SideBetState::Judged(prize);
        Ok(())
    }

    /// The side bets that have yet to be judged, by their places in `side_wagers`.
    pub(super) fn open_side_bets(&self) -> Vec<usize> {
        (0..self.side_wagers.len())
            .filter(|&index| self.side_wagers[index].state == SideBetState::Open)
            .collect()
    }

    /// The chips that the player in `seat` has on side bets that wait.
    pub(super) fn on_the_side(&self, seat: usize) -> Chips {
        SideStake::total(self.side_wagers.iter().map(|wager| &wager.side), seat)
    }

    pub(super) fn pay_waiting_side_bets(&mut self) {
        for wager in std::mem::take(&mut self.side_wagers) {
            if let SideBetState::Judged(prize) = wager.state {
                self.pay_side_bet(wager.side, prize);
            }
        }
    }

    fn pay_side_bet(&mut self, side: SideStake, prize: Option<Prize>) {
        let SideStake { seat, bet, stake } = side;
        let ratio = prize.map_or(Ratio::LOSS, Prize::pays);
        let net = self.move_chips(seat, stake.times(ratio).unwrap_or_default());
        self.observer.see(Event::SideBetSettled {
            seat,
            bet,
            stake,
            prize,
            net,
        });
    }
}
