//! One round, from the bets to the payout. It never asks which game it is playing.
//!
//! This file says who acts next, and [`settlement`] how the hands are judged and paid. The finer
//! points can wait for a second reading: [`offers`], [`prices`] and [`side_bets`].

mod offers;
mod prices;
mod settlement;
mod side_bets;

use self::side_bets::SideWager;
use super::error::Halt;
use super::table::Table;
use super::{Event, Game, GameError, Observer, Place, Turn};
use crate::model::{Chips, Hand, Player, Stake};
use crate::rule::{Action, Actions, Offer, Referee, Rule, RuleError};

/// A round in progress. It runs by itself until a player has to decide, and tells its
/// [`Observer`] what happens on the way. Dropping it unfinished moves no more chips.
pub struct Round<'g, 'r, R: ?Sized, O> {
    game: &'g mut Game<'r, R>,
    observer: O,
    phase: Phase,
    /// The side bets that wait for the dealer.
    side_wagers: Vec<SideWager>,
    /// Each player's chips as the round began.
    chips_before: Vec<Chips>,
}

/// Where a round stands. It goes through these from the top down.
#[derive(Clone, Copy)]
enum Phase {
    Dealing,
    /// The hand at this place may get this offer.
    Offering(Offer, Place),
    /// The hand at this place must take this offer or decline it.
    AwaitingAnswer(Offer, Place),
    Peeking,
    /// It is the turn of the hand at this place.
    Playing(Place),
    /// The hand at this place must make one of these moves.
    AwaitingMove(Place, Actions),
    DealerDrawing,
    Paying,
    Over,
}

impl<'g, 'r, R: Rule + ?Sized, O: Observer> Round<'g, 'r, R, O> {
    /// Puts down a stake for each player, and plays up to the first decision.
    pub(super) fn open(
        game: &'g mut Game<'r, R>,
        stakes: &[Chips],
        mut observer: O,
    ) -> Result<Self, RuleError> {
        game.table_mut().start_hands(stakes, &mut observer);
        let mut round = Self {
            chips_before: game.players().iter().map(Player::chips).collect(),
            game,
            observer,
            phase: Phase::Dealing,
            side_wagers: Vec::new(),
        };
        round.run()?;
        Ok(round)
    }

    /// The decision that the round is waiting for, or `None` once it is over.
    pub fn turn(&self) -> Option<Turn<'_>> {
        match self.phase {
            Phase::AwaitingAnswer(offer, place) => {
                Some(self.turn_at(place, offer.answers(), Some(offer)))
            }
            Phase::AwaitingMove(place, actions) => Some(self.turn_at(place, actions, None)),
            _ => None,
        }
    }

    /// Answers the current [`turn`](Self::turn) and plays up to the next decision.
    pub fn play(&mut self, action: Action) -> Result<(), GameError> {
        let next = match self.phase {
            Phase::AwaitingAnswer(offer, place) => {
                check_is_legal(action, offer.answers())?;
                Ok(self.answer_offer(offer, place, action))
            }
            Phase::AwaitingMove(place, actions) => {
                check_is_legal(action, actions)?;
                self.make_move(place, action)
            }
            _ => return Err(GameError::RoundOver),
        };
        self.enter(next)?;
        self.run()?;
        Ok(())
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game<'r, R> {
        self.game
    }

    /// Whoever is watching the round.
    pub fn observer(&self) -> &O {
        &self.observer
    }

    /// Whoever is watching the round, to take events from.
    pub fn observer_mut(&mut self) -> &mut O {
        &mut self.observer
    }

    // ---- From phase to phase. Each step does its work, and gives the phase that follows. ----

    /// Goes on until a player must decide, or the round is over.
    fn run(&mut self) -> Result<(), RuleError> {
        loop {
            let next = match self.phase {
                Phase::Dealing => self.deal(),
                Phase::Offering(offer, place) => Ok(self.make_offer(offer, place)),
                Phase::Peeking => self.peek(),
                Phase::Playing(place) => self.play_hand(place),
                Phase::DealerDrawing => self.play_dealer(),
                Phase::Paying => self.pay(),
                Phase::AwaitingAnswer(..) | Phase::AwaitingMove(..) | Phase::Over => return Ok(()),
            };
            self.enter(next)?;
        }
    }

    /// Moves to the `next` phase, or calls the round off if the step to it failed. That is an error
    /// if the rule is broken, but not if the cards ran out.
    fn enter(&mut self, next: Result<Phase, Halt>) -> Result<(), RuleError> {
        match next {
            Ok(phase) => {
                self.phase = phase;
                Ok(())
            }
            Err(halt) => {
                self.phase = Phase::Over;
                self.call_off(halt)
            }
        }
    }

    fn deal(&mut self) -> Result<Phase, Halt> {
        let side_stakes = self.game.take_side_stakes();
        self.game.table_mut().deal_opening(&mut self.observer)?;
        self.start_side_bets(side_stakes)?;
        Ok(self.phase_after_offer(None))
    }

    fn peek(&mut self) -> Result<Phase, Halt> {
        if !self.table().dealer_has_blackjack()? {
            self.observer.see(Event::Peeked);
            return Ok(Phase::Playing(Place::first_of(0)));
        }
        self.turn_hole_cards()?;
        self.judge_every_bet()?;
        Ok(Phase::Paying)
    }

    fn play_hand(&mut self, place: Place) -> Result<Phase, Halt> {
        let hand = self.table().hand(place);
        if hand.is_split() && hand.size() == 1 {
            self.deal_to_player(place)?;
            return Ok(Phase::Playing(place));
        }
        let hands_held = self.player(place.seat).wagers().len();
        let allowed = self.referee().actions(hand, self.dealer(), hands_held)?;
        let affordable = allowed.only(|action| self.can_afford(place, action));
        if affordable.needs_asking() {
            Ok(Phase::AwaitingMove(place, affordable))
        } else {
            Ok(self.phase_after_hand(place))
        }
    }

    fn phase_after_hand(&self, place: Place) -> Phase {
        match self.table().place_after(place) {
            Some(next) => Phase::Playing(next),
            None => Phase::DealerDrawing,
        }
    }

    fn make_move(&mut self, place: Place, action: Action) -> Result<Phase, Halt> {
        let price = self.price(place, action).unwrap_or_default();
        self.call_out(place, action, price);
        match action {
            Action::Stand => return Ok(self.phase_after_hand(place)),
            Action::Hit => self.hit(place)?,
            Action::Double => self.double(place, price)?,
            Action::Split => self.game.table_mut().split(place, price)?,
            Action::Surrender => self.game.table_mut().surrender(place),
            Action::Insure | Action::Decline => return Err(RuleError::NotAMove.into()),
        }
        Ok(Phase::Playing(place))
    }

    fn hit(&mut self, place: Place) -> Result<(), Halt> {
        self.deal_to_player(place)?;
        let hand = self.table().hand(place);
        if self.referee().dealer_replies(hand, self.dealer()) {
            self.deal_to_dealer()?;
        }
        Ok(())
    }

    fn double(&mut self, place: Place, price: Stake) -> Result<(), Halt> {
        self.player_mut(place.seat).double(place.hand, price);
        self.deal_to_player(place)
    }

    /// The dealer takes only cards that can change a result.
    fn play_dealer(&mut self) -> Result<Phase, Halt> {
        self.turn_hole_cards()?;
        self.judge_finished_bets()?;
        while self.waits_on_dealer() {
            self.deal_to_dealer()?;
            self.judge_finished_bets()?;
        }
        Ok(Phase::Paying)
    }

    fn pay(&mut self) -> Result<Phase, Halt> {
        self.pay_players()?;
        self.pay_waiting_side_bets();
        Ok(Phase::Over)
    }

    // ---- Short ways to the table, which a first reading can skip. ----

    fn table(&self) -> &Table<'r, R> {
        self.game.table()
    }

    fn referee(&self) -> &Referee<'r, R> {
        self.game.referee()
    }

    fn player(&self, seat: usize) -> &Player {
        &self.table().players()[seat]
    }

    fn player_mut(&mut self, seat: usize) -> &mut Player {
        self.game.table_mut().player_mut(seat)
    }

    /// The dealer's face-up cards.
    fn dealer(&self) -> &Hand {
        self.game.dealer().hand()
    }

    fn deal_to_player(&mut self, place: Place) -> Result<(), Halt> {
        let table = self.game.table_mut();
        table.deal_to_player(place, &mut self.observer)
    }

    fn deal_to_dealer(&mut self) -> Result<(), Halt> {
        self.game.table_mut().deal_to_dealer(&mut self.observer)
    }

    fn turn_hole_cards(&mut self) -> Result<(), Halt> {
        self.game.table_mut().turn_hole_cards(&mut self.observer)
    }

    fn turn_at(&self, place: Place, actions: Actions, offer: Option<Offer>) -> Turn<'_> {
        let wager = self.table().wager(place);
        Turn {
            place,
            player: self.player(place.seat),
            hand: wager.hand(),
            stake: wager.stake(),
            dealer: self.dealer(),
            actions,
            offer,
        }
    }
}

fn check_is_legal(action: Action, legal: Actions) -> Result<(), GameError> {
    if legal.contains(action) {
        Ok(())
    } else {
        Err(GameError::IllegalMove(action, legal))
    }
}
