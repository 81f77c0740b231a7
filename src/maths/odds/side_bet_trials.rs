//! A side bet's odds from real rounds, where they can't be calculated.

use super::{Method, SideBetOdds};
use crate::game::{Event, Game};
use crate::maths::counting::Count;
use crate::maths::exact::{PrizeChances, Unseen};
use crate::maths::simulation::{UNIT, rich_player};
use crate::maths::strategy::{BestPlay, Strategy};
use crate::maths::{Caveat, OddsError, Progress, tell_now_and_then};
use crate::model::{Card, CardDeck, Chips};
use crate::rule::{Referee, SideBet};

/// How many rounds to play, each from a fresh shuffle, and with what seed.
#[derive(Clone, Copy)]
pub(crate) struct Trials<'a> {
    pub rounds: u64,
    pub seed: u64,
    pub progress: Progress<'a>,
}

impl Trials<'_> {
    /// Plays `bet` beside a hand that is played best, on a deck that has lost the `seen` cards.
    pub(super) fn play(
        self,
        bet: &dyn SideBet,
        referee: &Referee<'_>,
        seen: &[Card],
        reason: Caveat,
    ) -> Result<SideBetOdds, OddsError> {
        let unseen = Unseen::after(referee.deck(), seen)?;
        let best = BestPlay::on(referee, &unseen, self.progress)?;
        let mut game = Game::new(referee.rule(), vec![rich_player()], self.seed)?;
        let mut deck = CardDeck::new(referee.deck(), self.seed);
        let mut chances = PrizeChances::default();
        let mut void_share = 0.0;
        let one_round = 1.0 / self.rounds as f64;
        for round in 0..self.rounds {
            tell_now_and_then(self.progress, round, self.rounds);
            deck.shuffle_without(seen).map_err(OddsError::MissingCard)?;
            game.change_deck(deck.clone());
            match play_round(&mut game, bet, &best)?.last() {
                Some(&Event::SideBetSettled {
                    prize: Some(prize), ..
                }) => chances.add(prize, one_round),
                Some(Event::Void) => void_share += one_round,
                _ => {}
            }
        }
        let mut odds = SideBetOdds::new(bet, chances)?;
        // A void round gives the stake back, where it has been counted as lost.
        odds.player_ev += void_share;
        let standard_error = (variance(&odds, void_share) * one_round).sqrt();
        odds.method = Method::Simulated {
            standard_error,
            reason,
        };
        Ok(odds)
    }
}

/// The events of one round with a chip on `bet`. The last is its payment, unless the round is void.
fn play_round(
    game: &mut Game<'_>,
    bet: &dyn SideBet,
    best: &BestPlay,
) -> Result<Vec<Event>, OddsError> {
    let no_count = Count::new(game.referee().deck());
    let mut events = Vec::new();
    game.side_bet(0, bet.name(), Chips::whole(1))?;
    let mut round = game.deal_unchecked(UNIT, &mut events)?;
    while let Some(turn) = round.turn() {
        round.play(best.choose(&turn, &no_count))?;
    }
    Ok(events)
}

/// The variance of one round's result.
fn variance(odds: &SideBetOdds, void_share: f64) -> f64 {
    let mut lost_share = 1.0 - void_share;
    let mut mean_square = 0.0;
    for (prize, chance) in &odds.prizes {
        lost_share -= chance;
        mean_square += chance * prize.pays().value().unwrap_or_default().powi(2);
    }
    (mean_square + lost_share - odds.player_ev.powi(2)).max(0.0)
}
