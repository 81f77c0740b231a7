//! Getting a bet from each player, and fresh chips to those who have none.

use super::Leave;
use super::table::Table;
use crate::language::Text;
use crate::table::{Chips, Player};
use crate::ui::{News, Question, Reply};

/// What Enter bets before a player has bet anything.
const FIRST_BET: Chips = Chips::whole(10);

impl Table<'_, '_> {
    /// One bet for each player who stays, or none in a game without chips.
    pub(super) fn take_bets(&mut self) -> Result<Vec<Chips>, Leave> {
        let Some(limits) = self.game.referee.limits.bets() else { return Ok(Vec::new()) };
        let mut bets = Vec::new();
        while let Some(player) = self.game.players().get(bets.len()) {
            if player.chips() < *limits.start() {
                self.offer_refill(bets.len(), *limits.start())?;
            } else {
                bets.push(self.take_bet(bets.len(), *limits.start(), *limits.end())?);
            }
        }
        if bets.is_empty() { Err(Leave::ForGood) } else { Ok(bets) }
    }

    pub(super) fn will_ask_for_bets(&self) -> bool {
        let has_fixed_bet = |player| {
            self.room.session.options.bet.is_some_and(|bet| self.game.check_bet(player, bet).is_ok())
        };
        self.game.referee.limits.bets().is_some() && !self.game.players().iter().all(has_fixed_bet)
    }

    fn take_bet(&mut self, seat: usize, min: Chips, max: Chips) -> Result<Chips, Leave> {
        let player = &self.game.players()[seat];
        match self.room.session.options.bet.map(|bet| (bet, self.game.check_bet(player, bet))) {
            Some((bet, Ok(()))) => return Ok(bet),
            Some((_, Err(error))) => self.room.tell(&News::Notice(Text::of(&error))),
            None => {}
        }
        let max = max.min(Chips::from_hundredths(player.chips().hundredths() / 100 * 100));
        let usual = self.room.guest(seat).last_bet.unwrap_or(FIRST_BET).clamp(min, max);
        match self.room.ask(&Question::Bet { seat, usual, min, max }) {
            Reply::Bet(bet) => Ok(*self.room.guest(seat).last_bet.insert(bet)),
            other => Err(other.into()),
        }
    }

    /// The player in `seat` takes fresh chips or leaves the table.
    fn offer_refill(&mut self, seat: usize, min_bet: Chips) -> Result<(), Leave> {
        let fresh = Player::STARTING_CHIPS.max(min_bet);
        match self.room.ask(&Question::Refill { seat, chips: fresh }) {
            Reply::Yes => {
                self.game.give_chips(seat, fresh - self.game.players()[seat].chips());
                self.room.guest(seat).profile.record.chips = fresh;
                let warning = self.room.guest(seat).save();
                self.room.session.notices.extend(warning);
            }
            Reply::No => {
                self.game.leave(seat);
                self.room.seated.remove(seat);
                self.room.scene.seats.remove(seat);
            }
            other => return Err(other.into()),
        }
        self.room.look_at(&self.game);
        Ok(())
    }
}
