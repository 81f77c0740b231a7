//! The returns of a hand's moves from real rounds, where they can't be calculated.

use super::scenario::Scenario;
use crate::game::{Game, Round};
use crate::maths::counting::Count;
use crate::maths::simulation::{Played, Report, UNIT, rich_player};
use crate::maths::strategy::{BestPlay, Strategy};
use crate::maths::{OddsError, Progress, tell_now_and_then};
use crate::model::{Card, CardDeck, DeckPlan, Shuffler};
use crate::rule::{Action, Actions, Deal, Rule};

/// Enough to tell moves apart that differ by a hundredth of a bet, within a few seconds.
const TRIALS: u64 = 100_000;

/// How one move went.
pub(super) struct TriedMove {
    pub action: Action,
    pub player_ev: f64,
    pub standard_error: f64,
}

/// Makes each legal move of `scenario` many times over, each on the same decks, and plays on as
/// well as it can. Gives them best first.
pub(super) fn try_moves(
    scenario: &Scenario<'_>,
    seed: u64,
    progress: Progress<'_>,
) -> Result<Vec<TriedMove>, OddsError> {
    let referee = scenario.referee;
    let mut actions = referee.actions(&scenario.hand, &scenario.dealer, 1)?;
    if !actions.needs_asking() {
        actions = Actions::STAND;
    }
    let mut table = TrialTable::new(scenario, seed, progress)?;
    let mut reports = vec![Report::default(); actions.iter().count()];
    for trial in 0..TRIALS {
        table.stack()?;
        for (action, report) in actions.iter().zip(&mut reports) {
            if let Some(played) = table.play(action)? {
                report.record(played, 1);
            }
        }
        tell_now_and_then(progress, trial, TRIALS);
    }
    let mut moves = Vec::new();
    for (action, report) in actions.iter().zip(reports) {
        moves.push(TriedMove {
            action,
            player_ev: report.player_ev(),
            standard_error: report.standard_error().ok_or(OddsError::Unreachable)?,
        });
    }
    moves.sort_by(|one, other| other.player_ev.total_cmp(&one.player_ev));
    Ok(moves)
}

/// A game that deals one scenario again and again.
struct TrialTable<'a> {
    scenario: &'a Scenario<'a>,
    /// For a full deck, whatever has been seen. So a move returns at least what its trials do.
    best: BestPlay,
    game: Game<'a>,
    deck: CardDeck,
    /// The cards that a hole card could be, and what picks among them.
    unknown: Vec<Card>,
    shuffler: Shuffler,
}

impl<'a> TrialTable<'a> {
    fn new(
        scenario: &'a Scenario<'a>,
        seed: u64,
        progress: Progress<'_>,
    ) -> Result<Self, OddsError> {
        let referee = scenario.referee;
        let known = [&scenario.shown(), scenario.seen].concat();
        Ok(Self {
            scenario,
            best: BestPlay::showing_progress(referee.rule(), progress)?,
            game: Game::new(referee.rule(), vec![rich_player()], seed)?,
            deck: CardDeck::new(referee.deck(), seed),
            unknown: referee
                .deck()
                .cards_without(&known)
                .map_err(OddsError::MissingCard)?,
            // With the deck's own seed, the hole cards would follow the order of the draws.
            shuffler: Shuffler::new(!seed),
        })
    }

    /// Sets the deck to deal the scenario, with new hole cards, and with the seen cards discarded.
    fn stack(&mut self) -> Result<(), OddsError> {
        let mut hole_cards = self.pick_hole_cards().into_iter();
        let mut top = self.scenario.seen.to_vec();
        for card in &self.scenario.order {
            top.push(
                card.or_else(|| hole_cards.next())
                    .ok_or(OddsError::Unreachable)?,
            );
        }
        self.deck.stack(&top).map_err(OddsError::MissingCard)?;
        for _ in self.scenario.seen {
            self.deck.draw();
        }
        Ok(())
    }

    /// As many as the scenario has, unless there are too few unknown cards.
    fn pick_hole_cards(&mut self) -> Vec<Card> {
        let referee = self.scenario.referee;
        let wanted = referee.opening().count(Deal::Hole);
        if !referee.deck().is_infinite() {
            self.shuffler.shuffle(&mut self.unknown);
            return self.unknown.iter().copied().take(wanted).collect();
        }
        // An infinite deck can deal the same card twice.
        let mut hole_cards = Vec::new();
        for _ in 0..wanted {
            self.shuffler.shuffle(&mut self.unknown);
            hole_cards.extend(self.unknown.first());
        }
        hole_cards
    }

    /// Plays a copy of the deck, and makes `action` at the scenario. `None` if the round never gets there.
    fn play(&mut self, action: Action) -> Result<Option<Played>, OddsError> {
        self.game.change_deck(self.deck.clone());
        let before = self.game.players()[0].chips();
        let has_got_there = self.play_round(action)?;
        Ok(has_got_there.then(|| Played::by(&self.game.players()[0], 1, before)))
    }

    fn play_round(&mut self, action: Action) -> Result<bool, OddsError> {
        let Scenario { hand, dealer, .. } = self.scenario;
        // Best play doesn't count, and nothing is counted of an infinite deck.
        let mut no_count = Count::new(DeckPlan::SINGLE.infinite());
        let mut round = self.game.deal_unchecked(UNIT, &mut no_count)?;
        while let Some(turn) = round.turn() {
            if turn.offer.is_some() {
                round.play(Action::Decline)?;
            } else if turn.hand.cards() == hand.cards() && turn.dealer.cards() == dealer.cards() {
                round.play(action)?;
                play_out(&mut round, &self.best)?;
                return Ok(true);
            } else if turn.actions.contains(Action::Hit) {
                round.play(Action::Hit)?;
            } else {
                return Ok(false);
            }
        }
        // A hand with no choice is never asked, and has stood by now.
        let peeks = self.scenario.referee.opening().peeks;
        let has_ended_at_peek = peeks && self.game.dealer().hand().is_blackjack();
        let has_the_cards = self.game.players()[0].wagers()[0].hand().cards() == hand.cards();
        Ok(action == Action::Stand && has_the_cards && !has_ended_at_peek)
    }
}

/// Plays a round to its end.
fn play_out(
    round: &mut Round<'_, '_, dyn Rule + '_, &mut Count>,
    strategy: &dyn Strategy,
) -> Result<(), OddsError> {
    while let Some(turn) = round.turn() {
        round.play(strategy.choose(&turn, round.observer()))?;
    }
    Ok(())
}
