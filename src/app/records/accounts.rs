//! The accounts of the people at a table, which listen to the session and save after each round.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use itertools::Itertools;

use super::Account;
use crate::app::session::{Listener, Occupant, PlayedRound, Scene, Seat};
use crate::app::system::{Interrupted, Waiter};
use crate::language::Text;
use crate::model::Chips;

/// One account for each [`Occupant::Person`], by that person's number.
///
/// A clone shares the accounts, as a second reference would in Java, so the coach and the screen
/// see the same ones as the session's listener. Borrow an account only for the lines that need it.
#[derive(Clone, Default)]
pub(crate) struct Accounts {
    all: Rc<[RefCell<Account>]>,
}

impl Accounts {
    pub fn new(accounts: Vec<Account>) -> Self {
        Self {
            all: accounts.into_iter().map(RefCell::new).collect(),
        }
    }

    /// `None` for a bot, and for a person who has no account here.
    pub fn of(&self, occupant: Occupant) -> Option<RefMut<'_, Account>> {
        match occupant {
            Occupant::Person(number) => Some(self.all.get(number)?.borrow_mut()),
            Occupant::Bot => None,
        }
    }

    /// Everyone who has an account.
    pub fn people(&self) -> Vec<Occupant> {
        (0..self.all.len()).map(Occupant::Person).collect()
    }

    /// Starts everyone afresh with these chips, which is only for accounts that aren't saved.
    pub fn start_all_with(&self, chips: Chips) {
        for account in self.all.iter() {
            account.borrow_mut().start_with(chips);
        }
    }

    /// What they have to warn of. A folder that can't be used is named once for all of them.
    pub fn take_warnings(&self) -> Vec<Text> {
        let mut warnings = Vec::new();
        for account in self.all.iter() {
            warnings.extend(account.borrow_mut().take_warnings());
        }
        warnings.into_iter().dedup().collect()
    }
}

impl Listener for Accounts {
    fn round_played(
        &mut self,
        scene: &Scene,
        round: &PlayedRound,
        _waiter: &mut dyn Waiter,
    ) -> Result<(), Interrupted> {
        let Some(mut account) = self.of(round.occupant) else {
            return Ok(());
        };
        if !round.is_void() {
            account.enter(round, &scene.rule);
        } else if scene.rule.rule_card.has_chips {
            // A void round doesn't count, but a side bet may have been paid in it.
            account.set_chips(round.chips_after);
        }
        account.save();
        Ok(())
    }

    fn chips_given(&mut self, seat: &Seat) {
        if let Some(mut account) = self.of(seat.occupant) {
            account.set_chips(seat.chips);
            account.save();
        }
    }

    fn take_notices(&mut self) -> Vec<Text> {
        self.take_warnings()
    }
}
