//! A batch played through the real round, which serves any rule and any strategy.

use super::Played;
use super::batch::{Batch, Tally};
use super::report::stake_of;
use super::spread::MAX_UNITS;
use crate::game::{Game, Round, Turn};
use crate::maths::OddsError;
use crate::maths::counting::Count;
use crate::model::{Chips, Player};
use crate::rule::{Action, Rule};

/// A player who is never short of chips.
pub(crate) fn rich_player() -> Player {
    Player::new("").with_chips(Chips::from_hundredths(i64::MAX / 2))
}

/// A strategy's two methods, apart from its type.
#[derive(Clone, Copy)]
pub(super) struct Decider<'a> {
    pub choose: &'a (dyn Fn(&Turn<'_>, &Count) -> Action + Sync),
    pub bet: &'a (dyn Fn(&Count) -> u32 + Sync),
}

pub(super) fn play(
    rule: &dyn Rule,
    decider: Decider<'_>,
    batch: Batch<'_>,
) -> Result<Tally, OddsError> {
    let mut game = Game::new(rule, vec![rich_player()], batch.seed)?;
    let (mut count, mut tally) = (Count::new(rule.deck()), Tally::default());
    for _ in 0..batch.rounds {
        game.prepare(&mut count);
        let true_count = batch
            .system
            .map_or(0, |system| count.whole_true_count(&system));
        let units = batch
            .units(true_count)
            .saturating_mul((decider.bet)(&count));
        if units > MAX_UNITS {
            return Err(OddsError::BetTooLarge);
        }
        tally.record(
            true_count,
            play_round(&mut game, units, &mut count, decider.choose)?,
            1,
        );
    }
    Ok(tally)
}

/// Plays one round for `units`. A round that is sat out is played too, for its cards.
pub(crate) fn play_round(
    game: &mut Game<'_>,
    units: u32,
    count: &mut Count,
    choose: &dyn Fn(&Turn<'_>, &Count) -> Action,
) -> Result<Played, OddsError> {
    let before = game.players()[0].chips();
    play_out(&mut game.deal_unchecked(stake_of(units), count)?, choose)?;
    Ok(Played::by(&game.players()[0], units, before))
}

/// Plays a round to its end.
pub(crate) fn play_out(
    round: &mut Round<'_, '_, dyn Rule + '_, &mut Count>,
    choose: &dyn Fn(&Turn<'_>, &Count) -> Action,
) -> Result<(), OddsError> {
    while let Some(turn) = round.turn() {
        round.play(choose(&turn, round.observer()))?;
    }
    Ok(())
}
