//! A lone player's rounds, for which speed matters most. Several batches take turns, half a round at a time.

use arrayvec::ArrayVec;

use super::{BatchInPlay, MAX_BETS, OPENING_STEPS};
use crate::maths::OddsError;
use crate::maths::simulation::transitions::Stop;

/// A round that has come as far as its first hand can go by itself.
#[derive(Clone, Copy)]
pub(super) struct BegunRound {
    /// As it was before the deal.
    pub count: i32,
    pub stop: Stop,
    /// Where the next card is.
    pub at: usize,
}

/// Plays a round of each in turn. When the shortest is done, the others go on without it.
pub(super) fn play_side_by_side(mut batches: &mut [BatchInPlay<'_>]) -> Result<(), OddsError> {
    let mut rounds_played = 0;
    while let Some(shortest) = batches.last() {
        let rounds = shortest.batch.rounds;
        for _ in rounds_played..rounds {
            for batch in batches.iter_mut() {
                batch.begin_round();
            }
            for batch in batches.iter_mut() {
                batch.end_round()?;
            }
        }
        rounds_played = rounds;
        batches.split_off_last_mut();
    }
    Ok(())
}

impl BatchInPlay<'_> {
    #[inline(always)]
    fn begin_round(&mut self) {
        if self.shoe.is_shuffle_due() {
            self.shuffle();
        }
        let mut at = self.shoe.at;
        let count = self.count_before_deal();
        let stop = self.play_hand::<OPENING_STEPS>(self.transitions.first, &mut at);
        self.round = BegunRound { count, stop, at };
    }

    /// Most rounds are one hand that stands, and this is the short way for those.
    #[inline(always)]
    fn end_round(&mut self) -> Result<(), OddsError> {
        if let Stop::Stand(dealer) = self.round.stop {
            let mut end = self.round.at;
            let payout = self.play_dealer(dealer, &mut end);
            if !self.shoe.is_overrun_at(end) {
                self.plain_rounds.add(self.round.count, payout);
                self.shoe.at = end;
                return Ok(());
            }
        }
        self.end_any_round()
    }

    #[inline(never)]
    fn end_any_round(&mut self) -> Result<(), OddsError> {
        let mut at = self.round.at;
        let bets = self.play_all_hands(self.round.stop, &mut at);
        let mut end = at;
        let mut payouts = ArrayVec::<usize, MAX_BETS>::new();
        for dealer in bets {
            payouts.push(self.settle(dealer, at, &mut end));
        }
        let count = self.round.count;
        let units = self.batch.units(count);
        if self.shoe.is_overrun_at(end) {
            return self.replay_with_real_cards(count, units);
        }
        self.shoe.at = end;
        self.record(count, units, &payouts, 1);
        Ok(())
    }
}
