//! Between rounds: a bet from each player, their side bets, and fresh chips for those who have none.

use std::ops::RangeInclusive;

use super::{BetQuestion, Leave, News, NextRound, RefillQuestion, Session, SideBetOrder, words};
use crate::app::system::Stop;
use crate::game::{Game, GameError, check_bet};
use crate::language::Text;
use crate::model::{Chips, Player};

/// What Enter bets before a player has bet anything.
const FIRST_BET: Chips = Chips::whole(10);

/// The smallest and the largest bet.
type Bets = RangeInclusive<Chips>;

/// What Enter bets: the `last` bet, or the nearest to it among the `bets`.
pub(crate) fn usual_bet(last: Option<Chips>, bets: &Bets) -> Chips {
    last.unwrap_or(FIRST_BET).clamp(*bets.start(), *bets.end())
}

impl Session<'_> {
    /// One bet for each player who stays, or none in a game without chips.
    pub(super) fn take_bets(&mut self, game: &mut Game<'_>) -> Result<Vec<Chips>, Leave> {
        let Some(limits) = game.referee().limits().bets() else {
            return Ok(Vec::new());
        };
        for seat in &mut self.scene.seats {
            seat.side_bets_left_out.clear();
        }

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

    /// Puts the odds of the side bets that are on the rule's card in the scene, for all to see.
    pub(super) fn price_side_bets(&mut self) -> Result<(), Stop> {
        let rule = &self.scene.rule;
        let mut all = Vec::new();
        for name in &rule.rule_card.side_bet_names {
            all.push(rule.side_bets.odds(name, self.frontend)?.clone());
        }
        self.scene.side_bet_odds = all.into();
        Ok(())
    }

    fn next_round(&self, game: &Game<'_>) -> NextRound {
        let Some(limits) = game.referee().limits().bets() else {
            return NextRound::DealsAtOnce;
        };
        for (number, seat) in self.scene.seats.iter().enumerate() {
            let has_fixed_bet = matches!(self.fixed_bet(game, number, &limits), Some(Ok(_)));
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
            Some(Ok(bet)) => return Ok(bet),
            Some(Err(error)) => self.show(&News::Notice(&Text::of(&error))),
            None => {}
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

    /// The bet that is to be made without asking, if there is one, or why it can't be made.
    fn fixed_bet(
        &self,
        game: &Game<'_>,
        seat: usize,
        limits: &Bets,
    ) -> Option<Result<Chips, GameError>> {
        let affordable = self.affordable(seat, limits);
        let bet = self
            .options
            .bet?
            .chips(*affordable.start(), *affordable.end());
        let chips = self.scene.seats[seat].chips;
        if let Err(error) = check_bet(game.referee().limits(), bet) {
            return Some(Err(error));
        }
        if bet > chips {
            return Some(Err(GameError::CannotAfford(chips)));
        }
        Some(Ok(bet))
    }

    /// The bets that the player in `seat` can make, with enough left over for any side bets.
    fn affordable(&self, seat: usize, limits: &Bets) -> Bets {
        let spare = self.scene.seats[seat].chips - self.scene.on_the_side(seat);
        let in_whole_chips = Chips::from_hundredths(spare.hundredths() / 100 * 100);
        *limits.start()..=in_whole_chips.clamp(*limits.start(), *limits.end())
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

    /// A bet that the rule's card doesn't list is added to it. The game and its deck go on.
    fn change_side_bet(&mut self, order: SideBetOrder) -> Result<(), Leave> {
        self.scene.rule = self.scene.rule.offering(&order.name, self.frontend)?;
        // The player has seen this bet's odds, so they are there to be had.
        self.price_side_bets().map_err(|_| Leave::Home)?;
        self.scene.seats[order.seat].set_side_stake(order.name, order.stake);
        self.show(&News::SideBetsChanged);
        Ok(())
    }

    /// A side bet that the table or the player's chips won't allow beside `bet` is left out, with a word.
    fn place_side_bets(&mut self, game: &mut Game<'_>, seat: usize, bet: Chips) {
        for side in self.scene.side_stakes(seat) {
            let why_not = if side.stake > self.scene.seats[seat].chips - bet {
                words::too_few_chips_for(&side)
            } else if game.side_bet(seat, &side.name, side.stake).is_err() {
                words::table_does_not_take(&side)
            } else {
                self.scene.seats[seat].put_down(side.stake);
                continue;
            };
            self.scene.seats[seat].side_bets_left_out.push(side.name);
            self.show(&News::Notice(&why_not));
        }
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
        let accepts =
            self.scene.seats[seat].is_bot() || self.frontend.ask_refill(&self.scene, &question)?;
        if !accepts {
            game.leave(seat);
            self.scene.seats.remove(seat);
            return Ok(());
        }
        game.give_chips(seat, chips - self.scene.seats[seat].chips);
        self.scene.seats[seat].chips = chips;
        for listener in &mut self.listeners {
            listener.chips_given(&self.scene.seats[seat]);
        }
        Ok(())
    }
}
