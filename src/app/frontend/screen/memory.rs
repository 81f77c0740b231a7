//! The choices that the screen keeps in each person's [`Preferences`](crate::app::records::Preferences), for next time.

use crate::app::records::Accounts;
use crate::app::session::{Scene, Seat, SideBetOrder};
use crate::app::teach::Coaching;
use crate::model::Chips;

pub(super) fn is_anyone_new(accounts: &Accounts, scene: &Scene) -> bool {
    let mut people = scene
        .seats
        .iter()
        .filter_map(|seat| accounts.of(seat.occupant));
    people.any(|account| !account.record().preferences.was_welcomed)
}

/// Saves the game and the switches for everyone at the table.
pub(super) fn save_choices(accounts: &Accounts, scene: &Scene, coaching: &Coaching) {
    for mut account in scene
        .seats
        .iter()
        .filter_map(|seat| accounts.of(seat.occupant))
    {
        let preferences = account.preferences();
        preferences.was_welcomed = true;
        preferences.coach = coaching.is_coach_on.get();
        preferences.count = coaching.is_count_on.get();
        preferences.asks_first = coaching.asks_first.get();
        preferences.system = Some(coaching.method.system.to_string());
        // A maker's rule can't be loaded by name, and a maker's program opens it anyway.
        if scene.rule.chosen.is_built_in() {
            preferences.game = Some(scene.rule.chosen.source());
        }
        account.save();
    }
}

/// It is saved with the round that it is for.
pub(super) fn note_bet(accounts: &Accounts, seat: &Seat, bet: Chips) {
    if let Some(mut account) = accounts.of(seat.occupant) {
        account.preferences().set_bet(bet);
    }
}

/// It is saved with the choices, once the table has taken it.
pub(super) fn note_side_bet(accounts: &Accounts, seat: &Seat, order: &SideBetOrder) {
    if let Some(mut account) = accounts.of(seat.occupant) {
        account.preferences().set_side_bet(&order.name, order.stake);
    }
}
