//! A question for a player.

use super::Place;
use crate::model::{Chips, Hand, Player};
use crate::rule::{Actions, Offer};

/// A decision to make, with all that the player may know about it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Turn<'a> {
    /// Whose hand it is, and which.
    pub place: Place,
    /// The player, with all of their hands.
    pub player: &'a Player,
    /// The hand to play.
    pub hand: &'a Hand,
    /// The chips on that hand.
    pub stake: Chips,
    /// The dealer's face-up cards.
    pub dealer: &'a Hand,
    /// The legal answers.
    pub actions: Actions,
    /// The offer to answer, if the hands aren't being played yet.
    pub offer: Option<Offer>,
}
