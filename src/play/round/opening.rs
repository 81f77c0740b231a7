//! The first part of a round: the deal, the offers and the peek.

use super::{Halt, Question, Round};
use crate::play::{Event, Game, Observer, Place};
use crate::rule::{Action, Deal, Offer, Rule};
use crate::table::{Hand, Rank};

impl<R: Rule + ?Sized, O: Observer> Round<'_, '_, R, O> {
    #[inline(always)]
    pub(super) fn deal_opening(&mut self) -> Result<(), Halt> {
        for index in 0..self.game.referee.opening.cards.len() {
            match self.game.referee.opening.cards[index] {
                Deal::Player => self.deal_around()?,
                Deal::Up => self.deal_to_dealer()?,
                Deal::Hole => self.deal_hole_card()?,
            }
        }
        self.offer_from(0, 0)
    }

    /// Stops at the first offer from `index` on that a player can take, starting at `seat`.
    /// With none left, the dealer peeks and play begins.
    #[inline(always)]
    fn offer_from(&mut self, mut index: usize, mut seat: usize) -> Result<(), Halt> {
        while let Some(&offer) = self.game.referee.opening.offers.get(index) {
            for place in (seat..self.game.players.len()).map(Place::first_of) {
                if self.can_take(offer, place) {
                    self.waiting =
                        Some(Question { place, actions: offer.answers(), offer: Some((offer, index)) });
                    return Ok(());
                }
            }
            (index, seat) = (index + 1, 0);
        }
        if self.game.referee.opening.peeks && self.peek()? {
            return self.finish_at_once();
        }
        self.play_from(Place::first_of(0))
    }

    #[inline(never)]
    pub(super) fn answer_offer(&mut self, index: usize, place: Place, action: Action) -> Result<(), Halt> {
        let price = self.price(place, action);
        match action {
            Action::Insure => self.game.players[place.seat].insure(price),
            Action::Surrender => self.wager_mut(place).hand.surrender(),
            _ => {}
        }
        self.offer_from(index, place.seat + 1)
    }

    #[inline(always)]
    fn deal_around(&mut self) -> Result<(), Halt> {
        for seat in 0..self.game.players.len() {
            self.deal_to_player(Place::first_of(seat))?;
        }
        Ok(())
    }

    #[inline(always)]
    fn can_take(&self, offer: Offer, place: Place) -> bool {
        let dealer = self.game.dealer.hand();
        match offer {
            Offer::Surrender => self.game.referee.may_surrender_early(self.wager(place).hand(), dealer),
            Offer::Insurance => {
                matches!(dealer.cards(), [up] if up.rank() == Rank::Ace)
                    && !self.wager(place).hand().is_surrendered()
                    && self.can_afford(&self.game.players[place.seat], self.price(place, Action::Insure))
            }
        }
    }

    /// Whether the hole cards make a blackjack.
    #[inline(always)]
    fn peek(&mut self) -> Result<bool, Halt> {
        let Game { referee, dealer, face_up, .. } = &*self.game;
        let is_blackjack = match dealer.hole[..] {
            [hole] => referee.makes_blackjack(dealer.hand(), hole, face_up),
            [second, first] => {
                let (mut hand, mut face_up) = (Hand::new(), *face_up);
                referee.give(&mut hand, first, &face_up)?;
                face_up[first.rank()] += 1;
                referee.makes_blackjack(&hand, second, &face_up)
            }
            _ => dealer.hand().is_blackjack(),
        };
        if !is_blackjack {
            self.observer.see(Event::Peeked);
        }
        Ok(is_blackjack)
    }
}
