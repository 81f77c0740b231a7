//! The second part of a round: each hand is played to its end in turn.

use super::{Halt, Question, Round};
use crate::play::{Observer, Place};
use crate::rule::{Action, Actions, Rule};
use crate::table::{Hand, Player, Wager};

impl<R: Rule + ?Sized, O: Observer> Round<'_, '_, R, O> {
    /// Stops at the first hand from `place` on that has a choice. With none left, the dealer plays.
    #[inline(always)]
    pub(super) fn play_from(&mut self, mut place: Place) -> Result<(), Halt> {
        while let Some(player) = self.game.players.get(place.seat) {
            let Some(wager) = player.wagers().get(place.hand) else {
                place = Place::first_of(place.seat + 1);
                continue;
            };
            if wager.hand().size() == 1 && wager.hand().is_split() {
                self.deal_to_player(place)?;
                continue;
            }
            let actions = self.legal_actions(player, wager)?;
            if actions.needs_asking() {
                self.waiting = Some(Question { place, actions, offer: None });
                return Ok(());
            }
            place.hand += 1;
        }
        self.finish()
    }

    #[inline(always)]
    pub(super) fn make_move(&mut self, mut place: Place, action: Action) -> Result<(), Halt> {
        match action {
            Action::Hit => self.hit(place)?,
            Action::Double => self.double(place)?,
            Action::Split => self.split(place)?,
            Action::Surrender => self.wager_mut(place).hand.surrender(),
            _ => place.hand += 1,
        }
        self.play_from(place)
    }

    #[inline(always)]
    fn legal_actions(&self, player: &Player, wager: &Wager) -> Result<Actions, Halt> {
        let actions =
            self.game.referee.actions(wager.hand(), self.game.dealer.hand(), player.wagers().len())?;
        let free = actions.without(Action::Double).without(Action::Split);
        Ok(if self.can_afford(player, wager.stake()) { actions } else { free })
    }

    #[inline(always)]
    fn hit(&mut self, place: Place) -> Result<(), Halt> {
        self.deal_to_player(place)?;
        if self.game.referee.rule.dealer_replies(self.wager(place).hand(), self.game.dealer.hand()) {
            self.deal_to_dealer()?;
        }
        Ok(())
    }

    #[inline(never)]
    fn double(&mut self, place: Place) -> Result<(), Halt> {
        self.game.players[place.seat].double(place.hand);
        self.deal_to_player(place)
    }

    /// Makes a hand of each card, scored afresh as if the two were being dealt again.
    #[inline(never)]
    fn split(&mut self, place: Place) -> Result<(), Halt> {
        let pair = self.wager(place).hand().clone();
        let mut halves = [Hand::new().into_split(), Hand::new().into_split()];
        pair.cards().iter().for_each(|card| self.game.face_up[card.rank()] -= 1);
        for (half, &card) in halves.iter_mut().zip(pair.cards()) {
            self.game.referee.give(half, card, &self.game.face_up)?;
            self.game.face_up[card.rank()] += 1;
        }
        self.game.players[place.seat].split(place.hand, halves);
        Ok(())
    }
}
