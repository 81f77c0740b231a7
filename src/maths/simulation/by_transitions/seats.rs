//! A round at a real table: one with bots, with several spots, or with a player who comes and goes.
//!
//! Each seat follows the transitions by itself, as if it were alone with the dealer. The seats
//! share only the cards. So a seat's opening is picked out from among the others', and each seat
//! draws from where the one before it stopped.

use arrayvec::ArrayVec;

use super::{BatchInPlay, MAX_BETS, PLAYER_STEPS};
use crate::maths::OddsError;
use crate::maths::simulation::seating::{Lineup, Presence};
use crate::maths::simulation::transitions::{Offset, Stop};
use crate::rule::{Deal, Limits};

/// The payouts of all of the player's spots.
type Payouts = ArrayVec<usize, { Limits::MAX_PLAYERS * MAX_BETS }>;

/// A bet that waits for the dealer.
struct SeatBet {
    seat: usize,
    /// The state from which the dealer goes on.
    dealer: Offset,
}

impl BatchInPlay<'_> {
    pub(super) fn play_at_table(&mut self) -> Result<(), OddsError> {
        let seating = self.batch.setup.seating;
        let mut presence = Presence::new(&seating);
        for _ in 0..self.batch.rounds {
            if self.shoe.is_shuffle_due() {
                self.shuffle();
                presence = Presence::new(&seating);
            }
            let count = self.count_before_deal();
            let is_in = presence.follow(count);
            let units = if is_in { self.batch.units(count) } else { 0 };
            self.play_round(count, units)?;
        }
        Ok(())
    }

    fn play_round(&mut self, count: i32, units: u32) -> Result<(), OddsError> {
        let lineup = self.batch.setup.seating.lineup(units);
        self.opening = self.transitions.opening_for(lineup.seats());
        let end_of_opening = self.shoe.at + self.opening.cards;

        let mut at = end_of_opening;
        let mut bets = ArrayVec::<SeatBet, { Limits::MAX_PLAYERS * MAX_BETS }>::new();
        for seat in 0..lineup.seats() {
            let dealt = self.deal_opening(seat, lineup);
            let state = self.answer_offers(dealt, end_of_opening);
            match self.play_hand::<PLAYER_STEPS>(state, &mut at) {
                // Most seats have one hand that stands, and this is the short way for those.
                Stop::Stand(dealer) => bets.push(SeatBet { seat, dealer }),
                stop => {
                    for dealer in self.play_all_hands(stop, &mut at) {
                        bets.push(SeatBet { seat, dealer });
                    }
                }
            }
        }

        let mut end = at;
        let mut payouts = Payouts::new();
        for bet in &bets {
            let payout = self.settle(bet.dealer, at, &mut end);
            if lineup.is_tallied(bet.seat) {
                payouts.push(payout);
            }
        }
        if self.shoe.is_overrun_at(end) {
            return self.replay_with_real_cards(count, units);
        }
        self.shoe.at = end;
        match payouts[..] {
            [payout] if units > 0 => self.plain_rounds.add(count, payout),
            [payout] => self.plain_rounds_sat_out.add(count, payout),
            _ => self.record(count, units, &payouts, 1),
        }
        Ok(())
    }

    /// The state of one `seat` once the opening has been dealt.
    fn deal_opening(&self, seat: usize, lineup: Lineup) -> Offset {
        let transitions = self.transitions;
        let mut state = match transitions.first_for_bots {
            Some(first) if seat < lineup.bots => first,
            _ => transitions.first,
        };
        let mut at = self.shoe.at;
        for &deal in &transitions.deals {
            if deal == Deal::Player {
                state = transitions.after(state, self.shoe.cards[at + seat]);
                at += lineup.seats();
            } else {
                state = transitions.after(state, self.shoe.cards[at]);
                at += 1;
            }
        }
        state
    }

    /// Offers go round before anyone draws, so they go by the count at the `end_of_opening`.
    fn answer_offers(&self, state: Offset, end_of_opening: usize) -> Offset {
        match self.transitions.stop_at(state) {
            Some(Stop::OffersByCount(first)) => self.state_by_count(first, end_of_opening),
            _ => state,
        }
    }
}
