//! A batch played through the real round, which serves any rule and any strategy.

use super::Played;
use super::batch::{Batch, RoundTally};
use super::report::stake_of;
use super::seating::Presence;
use super::simulator::Setup;
use super::spread::MAX_UNITS;
use crate::game::Game;
use crate::maths::OddsError;
use crate::maths::counting::Count;
use crate::model::{Chips, Player};

/// A player who is never short of chips.
pub(crate) fn rich_player() -> Player {
    Player::new("").with_chips(Chips::from_hundredths(i64::MAX / 2))
}

pub(super) fn play(batch: Batch<'_>) -> Result<RoundTally, OddsError> {
    let setup = batch.setup;
    let mut game = Game::new(setup.rule, vec![rich_player()], batch.seed)?;
    let mut seen = Count::new(setup.rule.deck());
    let mut presence = Presence::new(&setup.seating);
    let mut tally = RoundTally::default();
    for _ in 0..batch.rounds {
        if game.cards_until_shuffle() == Some(0) {
            presence = Presence::new(&setup.seating);
        }
        game.prepare(&mut seen);
        let count = setup.method.map_or(0, |method| seen.whole(method));
        let mut units = 0;
        if presence.follow(count) {
            units = batch.units(count).saturating_mul(setup.strategy.bet(&seen));
        }
        if units > MAX_UNITS {
            return Err(OddsError::BetTooLarge);
        }
        let played = play_round(&mut game, &setup, units, &mut seen)?;
        tally.record(count, played, 1);
    }
    Ok(tally)
}

/// Plays one round for `units` on each spot. A round that is sat out is played too, for its cards.
pub(crate) fn play_round(
    game: &mut Game<'_>,
    setup: &Setup<'_>,
    units: u32,
    seen: &mut Count,
) -> Result<Played, OddsError> {
    let lineup = setup.seating.lineup(units);
    if game.players().len() != lineup.seats() {
        game.change_players(vec![rich_player(); lineup.seats()]);
    }
    let chips_before: Vec<Chips> = game.players().iter().map(Player::chips).collect();

    let mut round = game.deal_unchecked(stake_of(units), seen)?;
    while let Some(turn) = round.turn() {
        let strategy = match setup.seating.bots {
            Some(bots) if turn.place.seat < bots.seats => bots.chart,
            _ => setup.strategy,
        };
        round.play(strategy.choose(&turn, round.observer()))?;
    }

    let mut played = Played::NOTHING;
    for (seat, player) in game.players().iter().enumerate() {
        if lineup.is_tallied(seat) {
            played.add(Played::by(player, units, chips_before[seat]));
        }
    }
    Ok(played)
}
