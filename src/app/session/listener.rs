//! Those who follow the play without taking part in it.

use super::{Decision, Frontend, PlayedRound, Scene, Seat};
use crate::app::system::{Interrupted, Waiter};
use crate::language::Text;
use crate::rule::Action;

/// Is told what happens at the table. Each method does nothing unless it is overridden.
///
/// One that needs a slow sum has the front end wait for it. If the player gives up waiting, it
/// returns [`Interrupted`], and the session settles the round and ends.
pub(crate) trait Listener {
    /// The bets are down, and no card is out yet.
    fn round_begins(&mut self, _scene: &Scene) {}

    /// A person has chosen `action`, which has yet to be made.
    fn move_chosen(
        &mut self,
        _scene: &Scene,
        _decision: &Decision<'_>,
        _action: Action,
        _frontend: &mut dyn Frontend,
    ) -> Result<(), Interrupted> {
        Ok(())
    }

    /// A round has been paid, and its results have yet to be shown. This is called for each seat.
    fn round_played(
        &mut self,
        _scene: &Scene,
        _round: &PlayedRound,
        _waiter: &mut dyn Waiter,
    ) -> Result<(), Interrupted> {
        Ok(())
    }

    /// A player who was out of chips has taken fresh ones.
    fn chips_given(&mut self, _seat: &Seat) {}

    /// Warnings for the players. They are asked for between rounds, where they hide no result.
    fn take_notices(&mut self) -> Vec<Text> {
        Vec::new()
    }
}
