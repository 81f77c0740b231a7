//! A hand given as cards, set up as a round would have dealt it.

use itertools::Itertools;

use crate::game::Game;
use crate::maths::OddsError;
use crate::maths::counting::Count;
use crate::maths::simulation::{Played, Report, UNIT, play_out, rich_player};
use crate::maths::strategy::BestPlay;
use crate::model::{Card, CardDeck, Hand, Shuffler};
use crate::rule::{Action, Actions, Deal, Referee, Rule};

/// Enough to tell moves apart that differ by a hundredth of a bet, within a few seconds.
const TRIALS: usize = 100_000;

pub(super) struct Scenario<'a> {
    referee: &'a Referee<'a>,
    pub hand: Hand,
    pub dealer: Hand,
    seen: &'a [Card],
    /// The cards in the order dealt, with `None` for one that is face down.
    order: Vec<Option<Card>>,
}

impl<'a> Scenario<'a> {
    pub fn new(
        referee: &'a Referee<'a>,
        hand: &[Card],
        dealer: &[Card],
        seen: &'a [Card],
    ) -> Result<Self, OddsError> {
        CardDeck::new(referee.deck(), 0)
            .stack(&[hand, dealer, seen].concat())
            .map_err(OddsError::MissingCard)?;
        let mut scenario = Self {
            referee,
            hand: referee.empty_hand(),
            dealer: referee.empty_hand(),
            seen,
            order: Vec::new(),
        };
        let (mut own, mut dealers) = (hand.iter().copied(), dealer.iter().copied());
        let dealt = |to| referee.opening().count(to);
        for &to in &referee.opening().cards {
            match to {
                Deal::Player => {
                    scenario.deal(to, own.next().ok_or(OddsError::ShortHand(dealt(to)))?)?
                }
                Deal::Up => {
                    scenario.deal(to, dealers.next().ok_or(OddsError::DealerShows(dealt(to)))?)?
                }
                Deal::Hole => scenario.order.push(None),
            }
        }
        for card in own {
            scenario.deal(Deal::Player, card)?;
            scenario.check_not_bust()?;
            let replies = referee.dealer_replies(&scenario.hand, &scenario.dealer);
            dealers
                .by_ref()
                .take(replies.into())
                .try_for_each(|reply| scenario.deal(Deal::Up, reply))?;
        }
        scenario.check_not_bust()?;
        let shown = scenario.dealer.size();
        dealers
            .next()
            .map_or(Ok(scenario), |_| Err(OddsError::DealerShows(shown)))
    }

    /// Plays each legal move many times over in real rounds, on the same decks. Gives the moves'
    /// returns, best first, and the largest standard error.
    pub fn simulate(&self, seed: u64) -> Result<(Vec<(Action, f64)>, f64), OddsError> {
        let actions = self.referee.actions(&self.hand, &self.dealer, 1)?;
        let actions = if actions.needs_asking() {
            actions
        } else {
            Actions::STAND
        };
        let mut reports = actions
            .iter()
            .map(|action| (action, Report::default()))
            .collect_vec();
        let (rule, best) = (self.referee.rule(), BestPlay::new(self.referee.rule())?);
        let mut game = Game::new(rule, vec![rich_player()], seed)?;
        let (mut deck, mut shuffler, mut unknown) = (
            CardDeck::new(self.referee.deck(), seed),
            Shuffler::new(!seed),
            self.unknown_cards(),
        );
        for _ in 0..TRIALS {
            self.stack(&mut deck, &mut shuffler, &mut unknown)?;
            for (action, report) in &mut reports {
                game.change_deck(deck.clone());
                let before = game.players()[0].chips();
                if self.play(&mut game, *action, &best)? {
                    report.record(Played::by(&game.players()[0], 1, before), 1);
                }
            }
        }
        let errors: Option<Vec<f64>> = reports
            .iter()
            .map(|(_, report)| report.standard_error())
            .collect();
        let moves = reports
            .iter()
            .map(|(action, report)| (*action, report.player_ev()));
        Ok((
            moves.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect(),
            errors
                .ok_or(OddsError::Unreachable)?
                .into_iter()
                .fold(0.0, f64::max),
        ))
    }

    fn deal(&mut self, to: Deal, card: Card) -> Result<(), OddsError> {
        let shown = self.order.iter().flatten().copied().collect_vec();
        self.order.push(Some(card));
        let hand = if to == Deal::Up {
            &mut self.dealer
        } else {
            &mut self.hand
        };
        hand.take(self.referee.score(hand, card, &shown)?);
        Ok(())
    }

    fn check_not_bust(&self) -> Result<(), OddsError> {
        if self.hand.is_bust() {
            Err(OddsError::Bust(self.hand.score().total()))
        } else {
            Ok(())
        }
    }

    /// The cards that a hole card could be.
    fn unknown_cards(&self) -> Vec<Card> {
        let known = self
            .order
            .iter()
            .flatten()
            .chain(self.seen)
            .copied()
            .collect_vec();
        self.referee
            .deck()
            .cards_without(&known)
            .unwrap_or_default()
    }

    /// Sets `deck` to deal this scenario, with random hole cards and the seen cards discarded.
    fn stack(
        &self,
        deck: &mut CardDeck,
        shuffler: &mut Shuffler,
        unknown: &mut [Card],
    ) -> Result<(), OddsError> {
        shuffler.shuffle(unknown);
        let mut holes = unknown.iter().copied();
        let dealt = self.order.iter().map(|card| card.or_else(|| holes.next()));
        let top: Option<Vec<Card>> = self.seen.iter().copied().map(Some).chain(dealt).collect();
        deck.stack(&top.ok_or(OddsError::Unreachable)?)
            .map_err(OddsError::MissingCard)?;
        for _ in self.seen {
            deck.draw();
        }
        Ok(())
    }

    /// Plays to this scenario, makes `action` and plays on. False if the round never gets there.
    fn play(
        &self,
        game: &mut Game<'_, dyn Rule + 'a>,
        action: Action,
        best: &BestPlay,
    ) -> Result<bool, OddsError> {
        let mut count = Count::new(crate::model::DeckPlan::SINGLE.infinite());
        let mut round = game.deal_unchecked(UNIT, &mut count)?;
        while let Some(turn) = round.turn() {
            let is_there = turn.hand.cards() == self.hand.cards()
                && turn.dealer.cards() == self.dealer.cards();
            match turn.offer {
                Some(_) => round.play(Action::Decline)?,
                None if is_there => {
                    return round
                        .play(action)
                        .map_err(Into::into)
                        .and_then(|()| play_out(&mut round, best))
                        .map(|()| true);
                }
                None if turn.actions.contains(Action::Hit) => round.play(Action::Hit)?,
                None => return Ok(false),
            }
        }
        let ended_at_peek = self.referee.opening().peeks && game.dealer().hand().is_blackjack();
        Ok(!ended_at_peek
            && action == Action::Stand
            && game.players()[0].wagers()[0].hand().cards() == self.hand.cards())
    }
}
