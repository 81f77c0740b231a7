//! A batch played through the real round, which serves any rule and any strategy.

use super::Played;
use super::batch::{Batch, RoundTally};
use super::report::stake_of;
use super::spread::MAX_UNITS;
use crate::game::{Game, Round};
use crate::maths::OddsError;
use crate::maths::counting::Count;
use crate::maths::strategy::Strategy;
use crate::model::{Chips, Player};
use crate::rule::Rule;

/// A player who is never short of chips.
pub(crate) fn rich_player() -> Player {
    Player::new("").with_chips(Chips::from_hundredths(i64::MAX / 2))
}

pub(super) fn play(batch: Batch<'_>) -> Result<RoundTally, OddsError> {
    let mut game = Game::new(batch.rule, vec![rich_player()], batch.seed)?;
    let mut count = Count::new(batch.rule.deck());
    let mut tally = RoundTally::default();
    for _ in 0..batch.rounds {
        game.prepare(&mut count);
        let whole_count = match batch.method {
            Some(method) => count.whole(method),
            None => 0,
        };
        let own_bet = batch.strategy.bet(&count);
        let units = batch.units(whole_count).saturating_mul(own_bet);
        if units > MAX_UNITS {
            return Err(OddsError::BetTooLarge);
        }
        let played = play_round(&mut game, units, &mut count, batch.strategy)?;
        tally.record(whole_count, played, 1);
    }
    Ok(tally)
}

/// Plays one round for `units`. A round that is sat out is played too, for its cards.
pub(crate) fn play_round(
    game: &mut Game<'_>,
    units: u32,
    count: &mut Count,
    strategy: &dyn Strategy,
) -> Result<Played, OddsError> {
    let before = game.players()[0].chips();
    let mut round = game.deal_unchecked(stake_of(units), count)?;
    play_out(&mut round, strategy)?;
    Ok(Played::by(&game.players()[0], units, before))
}

/// Plays a round to its end.
pub(crate) fn play_out(
    round: &mut Round<'_, '_, dyn Rule + '_, &mut Count>,
    strategy: &dyn Strategy,
) -> Result<(), OddsError> {
    while let Some(turn) = round.turn() {
        round.play(strategy.choose(&turn, round.observer()))?;
    }
    Ok(())
}
