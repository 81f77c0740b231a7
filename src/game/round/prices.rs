//! What a move costs, and whether the player has the chips for it.

use super::Round;
use crate::game::{Event, Observer, Place};
use crate::model::{Chips, Payer, Stake};
use crate::rule::{Action, Rule};

impl<R: Rule + ?Sized, O: Observer> Round<'_, '_, R, O> {
    /// The chips that `action` adds to the table, if it has a price.
    pub(super) fn price(&self, place: Place, action: Action) -> Option<Stake> {
        let wager = self.table().wager(place);
        match action {
            Action::Double | Action::Split => {
                let payer = self.referee().payer(action, wager.hand(), self.dealer());
                Some(Stake::new(wager.stake(), payer))
            }
            Action::Insure => Some(Stake::new(wager.stake().half(), Payer::Player)),
            _ => None,
        }
    }

    pub(super) fn can_afford(&self, place: Place, action: Action) -> bool {
        let Some(price) = self.price(place, action) else {
            return true;
        };
        if price.own == Chips::ZERO || !self.referee().limits().has_chips() {
            return true;
        }
        let needed = price.own + self.on_the_side(place.seat);
        self.player(place.seat).can_afford(needed)
    }

    /// Tells the observer of a move, and of the chips that go down with it.
    pub(super) fn call_out(&mut self, place: Place, action: Action, price: Stake) {
        self.observer.see(Event::Acted {
            place,
            action,
            stake: price.own,
            free: price.free,
        });
    }
}
