//! Insurance and early surrender, which go round the table between the deal and the peek.

use super::{Phase, Round};
use crate::game::{Observer, Place};
use crate::rule::{Action, Offer, Rule};

impl<R: Rule + ?Sized, O: Observer> Round<'_, '_, R, O> {
    pub(super) fn make_offer(&self, offer: Offer, place: Place) -> Phase {
        let hand = self.table().hand(place);
        let shown = self.table().shown();
        let is_offered = self.referee().offers(offer, hand, self.dealer(), shown);
        if is_offered && self.can_afford(place, offer.yes()) {
            Phase::AwaitingAnswer(offer, place)
        } else {
            self.pass_offer_on(offer, place)
        }
    }

    pub(super) fn answer_offer(&mut self, offer: Offer, place: Place, answer: Action) -> Phase {
        let price = self.price(place, answer).unwrap_or_default();
        self.call_out(place, answer, price);
        if answer == Action::Insure {
            self.player_mut(place.seat).insure(price.own);
        } else if answer == Action::Surrender {
            self.game.table_mut().surrender(place);
        }
        self.pass_offer_on(offer, place)
    }

    fn pass_offer_on(&self, offer: Offer, place: Place) -> Phase {
        match self.table().place_after(place) {
            Some(next) => Phase::Offering(offer, next),
            None => self.phase_after_offer(Some(offer)),
        }
    }

    /// What follows once every player has had the `last` offer, or follows the deal.
    pub(super) fn phase_after_offer(&self, last: Option<Offer>) -> Phase {
        let opening = self.referee().opening();
        match opening.offer_after(last) {
            Some(offer) => Phase::Offering(offer, Place::first_of(0)),
            None if opening.peeks => Phase::Peeking,
            None => Phase::Playing(Place::first_of(0)),
        }
    }
}
