//! Between rounds: a bet from each player, their side bets, and fresh chips for those who have none.

use std::ops::RangeInclusive;

use super::{
    BetQuestion, Leave, News, NextRound, Occupant, RefillQuestion, Scene, Session, SideBetOrder,
    SideStake, words,
};
use crate::app::system::Stop;
use crate::game::{Game, GameError, check_bet};
use crate::language::Text;
use crate::model::{Chips, Player};

/// What Enter bets before a player has bet anything.
const FIRST_BET: Chips = Chips::whole(10);

/// The smallest and the largest bet.
type Bets = RangeInclusive<Chips>;

/// What becomes of [`TableOptions::bet`](super::TableOptions::bet) in one seat.
enum FixedBet {
    NotSet,
    Made(Chips),
    Refused(GameError),
}

/// What Enter bets: the `last` bet, or the nearest to it among the `bets`.
pub(crate) fn usual_bet(last: Option<Chips>, bets: &Bets) -> Chips {
    last.unwrap_or(FIRST_BET).clamp(*bets.start(), *bets.end())
}

impl Session<'_> {
    /// One bet for each player who stays, or none in a game without chips.
    pub fn take_bets(&mut self, game: &mut Game<'_>) -> Result<Vec<Chips>, Leave> {
        let Some(limits) = game.referee().limits().bets() else {
            return Ok(Vec::new());
        };
        for seat in &mut self.scene.seats {
            seat.begin_betting();
        }

        // A seat is come back to until it has bet. If its player leaves, the next one moves up into it.
        let mut bets = Vec::new();
        while bets.len() < self.scene.seats.len() {
            let seat = bets.len();
            if self.scene.seats[seat].chips < *limits.start() {
                self.offer_refill(game, seat, *limits.start())?;
                continue;
            }
            match self.take_bet(game, seat, &limits) {
                Ok(bet) => bets.push(bet),
                Err(Leave::ForSideBet(order)) => self.change_side_bet(order)?,
                Err(leave) => return Err(leave),
            }
        }
        if self.scene.first_person().is_none() {
            return Err(Leave::Home);
        }

        for (seat, &bet) in bets.iter().enumerate() {
            self.place_side_bets(game, seat, bet);
        }
        Ok(bets)
    }

    pub(super) fn ask_again(&mut self, game: &Game<'_>) -> Result<(), Leave> {
        loop {
            let next = self.next_round(game);
            match self.frontend.ask_again(&self.scene, next) {
                Err(Leave::ForSideBet(order)) => self.change_side_bet(order)?,
                answer => return answer,
            }
        }
    }

    /// Puts the odds of the side bets that are listed or staked in the scene, for all to see.
    pub(super) fn price_side_bets(&mut self) -> Result<(), Stop> {
        let Scene { rule, seats, .. } = &self.scene;
        let mut all = Vec::new();
        for name in rule.side_bets.names() {
            let is_listed = rule
                .rule_card
                .side_bet_names
                .iter()
                .any(|listed| listed == name);
            let is_staked = seats.iter().any(|seat| seat.stake_on(name) > Chips::ZERO);
            if !is_listed && !is_staked {
                continue;
            }
            match rule.side_bets.odds(name, self.frontend) {
                Ok(odds) => all.push(odds.clone()),
                // A stake that has come along from another game mustn't stop this one.
                Err(Stop::Failed(_)) if !is_listed => {}
                Err(stop) => return Err(stop),
            }
        }
        self.scene.side_bet_odds = all.into();
        Ok(())
    }

    fn next_round(&self, game: &Game<'_>) -> NextRound {
        let Some(limits) = game.referee().limits().bets() else {
            return NextRound::DealsAtOnce;
        };
        for (number, seat) in self.scene.seats.iter().enumerate() {
            let has_fixed_bet = matches!(self.fixed_bet(game, number, &limits), FixedBet::Made(_));
            if !seat.is_bot() && !has_fixed_bet {
                return NextRound::AsksForBets;
            }
        }
        NextRound::DealsAtOnce
    }

    fn take_bet(&mut self, game: &Game<'_>, seat: usize, limits: &Bets) -> Result<Chips, Leave> {
        if self.scene.seats[seat].is_bot() {
            return Ok(*limits.start());
        }
        match self.fixed_bet(game, seat, limits) {
            FixedBet::Made(bet) => return Ok(bet),
            FixedBet::Refused(error) => self.show(&News::Notice(&Text::of(&error))),
            FixedBet::NotSet => {}
        }
        self.explain_low_limit(seat, limits);

        let affordable = self.affordable(seat, limits);
        let question = BetQuestion {
            seat,
            usual: usual_bet(self.scene.seats[seat].last_bet, &affordable),
            min: *affordable.start(),
            max: *affordable.end(),
        };
        let bet = self.frontend.ask_bet(&self.scene, &question)?;
        self.scene.seats[seat].last_bet = Some(bet);
        Ok(bet)
    }

    fn fixed_bet(&self, game: &Game<'_>, seat: usize, limits: &Bets) -> FixedBet {
        let Some(bet) = self.options.bet else {
            return FixedBet::NotSet;
        };
        let affordable = self.affordable(seat, limits);
        let bet = bet.chips(*affordable.start(), *affordable.end());
        let chips = self.scene.seats[seat].chips;
        if let Err(error) = check_bet(game.referee().limits(), bet) {
            return FixedBet::Refused(error);
        }
        if bet > chips {
            return FixedBet::Refused(GameError::CannotAfford(chips));
        }
        FixedBet::Made(bet)
    }

    /// The bets that the player in `seat` can make, with enough left over for any side bets.
    fn affordable(&self, seat: usize, limits: &Bets) -> Bets {
        let spare = self.scene.seats[seat].chips - self.scene.on_the_side(seat);
        *limits.start()
            ..=spare
                .without_fraction()
                .clamp(*limits.start(), *limits.end())
    }

    /// Says why the player in `seat` can't make the usual bet, if the side bets are the cause.
    fn explain_low_limit(&mut self, seat: usize, limits: &Bets) {
        let usual = usual_bet(self.scene.seats[seat].last_bet, limits);
        let chips = self.scene.seats[seat].chips;
        let on_the_side = self.scene.on_the_side(seat);
        if on_the_side > Chips::ZERO && chips - on_the_side < usual {
            self.show(&News::Notice(&words::side_bets_come_first(
                on_the_side,
                chips,
            )));
        }
    }

    fn change_side_bet(&mut self, order: SideBetOrder) -> Result<(), Leave> {
        self.scene.seats[order.seat].set_side_stake(order.name, order.stake);
        // The listed bets have been priced before, so this fails only if the player gives up waiting.
        self.price_side_bets().map_err(|_| Leave::Home)?;
        self.show(&News::SideBetsChanged);
        Ok(())
    }

    /// A side bet that the table or the player's chips won't allow beside `bet` is left out, with a word.
    fn place_side_bets(&mut self, game: &mut Game<'_>, seat: usize, bet: Chips) {
        for side in self.scene.side_stakes(seat) {
            if let Err(why) = self.place_side_bet(game, seat, bet, &side) {
                self.scene.seats[seat].leave_out(side.name);
                self.show(&News::Notice(&why));
            }
        }
    }

    fn place_side_bet(
        &mut self,
        game: &mut Game<'_>,
        seat: usize,
        bet: Chips,
        side: &SideStake,
    ) -> Result<(), Text> {
        if side.stake > self.scene.seats[seat].chips - bet {
            return Err(words::too_few_chips_for(side));
        }
        let placed = game.side_bet(seat, &side.name, side.stake);
        if placed.is_err() {
            return Err(words::table_does_not_take(side));
        }
        self.scene.seats[seat].put_down(side.stake);
        Ok(())
    }

    /// The player in `seat` takes fresh chips or leaves the table.
    fn offer_refill(
        &mut self,
        game: &mut Game<'_>,
        seat: usize,
        min_bet: Chips,
    ) -> Result<(), Leave> {
        let chips = Player::STARTING_CHIPS.max(min_bet);
        let question = RefillQuestion { seat, chips };
        let accepts = match self.scene.seats[seat].occupant {
            Occupant::Bot => true,
            Occupant::Person(_) => self.frontend.ask_refill(&self.scene, &question)?,
        };
        if !accepts {
            game.leave(seat);
            self.scene.seats.remove(seat);
            return Ok(());
        }
        let given = self.scene.seats[seat].refill_to(chips);
        game.give_chips(seat, given);
        for listener in &mut self.listeners {
            listener.chips_given(&self.scene.seats[seat]);
        }
        Ok(())
    }
}
