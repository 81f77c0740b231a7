//! Insurance and early surrender, which go round the table between the deal and the peek.

use super::{Phase, Round};
use crate::game::{Observer, Place};
use crate::rule::{Action, Offer, Rule};

impl<R: Rule + ?Sized, O: Observer> Round<'_, '_, R, O> {
    pub(super) fn make_offer(&self, offer: Offer, place: Place) -> Phase {
        if place.seat == self.table().players().len() {
            return self.phase_after_offer(Some(offer));
        }
        let hand = self.table().hand(place);
        let shown = self.table().shown();
        let is_offered = self.referee().offers(offer, hand, self.dealer(), shown);
        if is_offered && self.can_afford(place, offer.yes()) {
            Phase::AwaitingAnswer(offer, place)
        } else {
            Phase::Offering(offer, place.next_seat())
        }
    }

    pub(super) fn answer_offer(&mut self, offer: Offer, place: Place, answer: Action) -> Phase {
        let price = self.call_out(place, answer);
        let table = self.game.table_mut();
        match answer {
            Action::Insure => table.player_mut(place.seat).insure(price.own),
            Action::Surrender => table.surrender(place),
            _ => {}
        }
        Phase::Offering(offer, place.next_seat())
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
