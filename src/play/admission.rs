//! What a table's limits let through.

use super::GameError;
use crate::rule::Limits;
use crate::table::Chips;

impl Limits {
    /// Whether the table seats this many players.
    pub(crate) fn check_seats(&self, players: usize) -> Result<(), GameError> {
        (1..=self.players()).contains(&players).then_some(()).ok_or(GameError::Players(self.players()))
    }

    /// Whether the table takes `bet`, from someone who has the chips.
    pub(crate) fn check_bet(&self, bet: Chips) -> Result<(), GameError> {
        let bets = self.bets().ok_or(GameError::BetCount(0))?;
        if !bets.contains(&bet) || !bet.is_whole() {
            return Err(GameError::BetLimits(*bets.start(), *bets.end()));
        }
        Ok(())
    }
}
