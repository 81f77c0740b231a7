//! The second part of a round: each hand is played to its end in turn.

use super::{Halt, Question, Round};
use crate::play::{Observer, Place};
use crate::rule::{Action, Actions, Rule};
use crate::table::Hand;

impl<R: Rule + ?Sized, O: Observer> Round<'_, '_, R, O> {
    /// Stops at the first hand from `place` on that has a choice. With none left, the dealer plays.
    pub(super) fn play_from(&mut self, mut place: Place) -> Result<(), Halt> {
        while place.seat < self.game.players.len() {
            let hand = self.wager(place).hand();
            if hand.is_split() && hand.size() == 1 {
                self.deal_to_player(place)?;
            }
            let actions = self.legal_actions(place)?;
            if actions.needs_asking() {
                self.waiting = Some(Question { place, actions, offer: None });
                return Ok(());
            }
            place = self.after(place);
        }
        self.finish()
    }

    #[inline]
    pub(super) fn make_move(&mut self, place: Place, action: Action) -> Result<(), Halt> {
        match action {
            Action::Hit => self.hit(place)?,
            Action::Double => self.double(place)?,
            Action::Split => self.split(place)?,
            Action::Surrender => self.wager_mut(place).hand.surrender(),
            _ => return self.play_from(self.after(place)),
        }
        self.play_from(place)
    }

    #[inline]
    fn legal_actions(&self, place: Place) -> Result<Actions, Halt> {
        let hands = self.game.players[place.seat].wagers().len();
        let actions = self.game.referee.actions(self.wager(place).hand(), self.game.dealer.hand(), hands)?;
        if self.can_afford(place, Action::Double) {
            return Ok(actions);
        }
        Ok(actions.without(Action::Double).without(Action::Split))
    }

    #[inline]
    fn hit(&mut self, place: Place) -> Result<(), Halt> {
        self.deal_to_player(place)?;
        if self.game.referee.rule.dealer_replies(self.wager(place).hand(), self.game.dealer.hand()) {
            self.deal_to_dealer()?;
        }
        Ok(())
    }

    fn double(&mut self, place: Place) -> Result<(), Halt> {
        self.wager_mut(place).double();
        self.deal_to_player(place)
    }

    /// Makes a hand of each card, scored afresh as if the two were being dealt again.
    fn split(&mut self, place: Place) -> Result<(), Halt> {
        let pair = self.wager(place).hand().clone();
        let mut halves = [Hand::new().into_split(), Hand::new().into_split()];
        pair.cards().iter().for_each(|card| self.face_up[card.rank()] -= 1);
        for (half, &card) in halves.iter_mut().zip(pair.cards()) {
            self.game.referee.give(half, card, &self.face_up)?;
            self.face_up[card.rank()] += 1;
        }
        self.game.players[place.seat].split(place.hand, halves);
        Ok(())
    }

    #[inline]
    fn after(&self, place: Place) -> Place {
        if place.hand + 1 < self.game.players[place.seat].wagers().len() {
            return Place { hand: place.hand + 1, ..place };
        }
        Place::first_of(place.seat + 1)
    }
}
