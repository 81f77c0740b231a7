//! The first part of a round: the deal, the offers and the peek.

use super::{Halt, Question, Round};
use crate::play::{Event, Observer, Place};
use crate::rule::{Action, Offer, Rule, Step};
use crate::table::Rank;

impl<R: Rule + ?Sized, O: Observer> Round<'_, '_, R, O> {
    /// Takes the opening's steps from `step` on. An offer there starts at `seat`.
    pub(super) fn open_from(&mut self, mut step: usize, mut seat: usize) -> Result<(), Halt> {
        while let Some(&next) = self.game.referee.opening.steps().get(step) {
            match next {
                Step::PlayerCard => self.deal_around()?,
                Step::UpCard => self.deal_to_dealer()?,
                Step::HoleCard => self.deal_hole_card()?,
                Step::Offer(offer) if self.ask_offer(offer, step, seat) => return Ok(()),
                Step::Peek if self.peek()? => return self.finish_at_once(),
                Step::Offer(_) | Step::Peek => {}
            }
            (step, seat) = (step + 1, 0);
        }
        self.play_from(Place::first_of(0))
    }

    pub(super) fn answer_offer(&mut self, step: usize, place: Place, action: Action) -> Result<(), Halt> {
        let price = self.price(place, action);
        match action {
            Action::Insure => self.game.players[place.seat].insure(price),
            Action::Surrender => self.wager_mut(place).hand.surrender(),
            _ => {}
        }
        self.open_from(step, place.seat + 1)
    }

    #[inline]
    fn deal_around(&mut self) -> Result<(), Halt> {
        (0..self.game.players.len()).try_for_each(|seat| self.deal_to_player(Place::first_of(seat)))
    }

    /// Puts `offer` to the first player from `seat` on who can take it, if there is one.
    fn ask_offer(&mut self, offer: Offer, step: usize, seat: usize) -> bool {
        let mut places = (seat..self.game.players.len()).map(Place::first_of);
        let place = places.find(|&place| self.can_take(offer, place));
        self.waiting =
            place.map(|place| Question { place, actions: offer.answers(), offer: Some((offer, step)) });
        self.waiting.is_some()
    }

    fn can_take(&self, offer: Offer, place: Place) -> bool {
        let (hand, dealer) = (self.wager(place).hand(), self.game.dealer.hand());
        match offer {
            Offer::Surrender => self.game.referee.may_surrender_early(hand, dealer),
            Offer::Insurance => {
                matches!(dealer.cards(), [up] if up.rank() == Rank::Ace)
                    && !hand.is_surrendered()
                    && self.can_afford(place, Action::Insure)
            }
        }
    }

    /// Whether the hole cards make a blackjack.
    fn peek(&mut self) -> Result<bool, Halt> {
        let dealer = &self.game.dealer;
        let (mut whole, mut face_up) = (dealer.hand().clone(), self.face_up);
        for &card in &dealer.hole {
            self.game.referee.give(&mut whole, card, &face_up)?;
            face_up[card.rank()] += 1;
        }
        if !whole.is_blackjack() {
            self.observer.see(Event::Peeked);
        }
        Ok(whole.is_blackjack())
    }
}
