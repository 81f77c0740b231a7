//! One round, from the bets to the payout. It never asks which game it is playing.

use super::error::Halt;
use super::{Event, Game, GameError, Observer, Place, Turn};
use crate::model::{Chips, Payer};
use crate::rule::{Action, Actions, Deal, Offer, Rule, RuleError};

/// A round in progress. It runs by itself until a player has to decide, and tells its
/// [`Observer`] what happens on the way. Dropping it unfinished moves no chips for the hands.
pub struct Round<'g, 'r, R: ?Sized, O> {
    game: &'g mut Game<'r, R>,
    observer: O,
    phase: Phase,
}

/// Where a round stands. It goes through these from the top down.
#[derive(Clone, Copy)]
enum Phase {
    Dealing,
    /// The hand at this place may get this offer.
    Offering(Offer, Place),
    Peeking,
    /// It is the turn of the hand at this place.
    Playing(Place),
    /// The hand at this place must choose one of these actions, perhaps in answer to an offer.
    Waiting(Place, Actions, Option<Offer>),
    DealerDrawing,
    Paying,
    Over,
}

impl<'r, R: Rule + ?Sized> Game<'r, R> {
    /// Takes one bet for each player, or none in a game without chips, and opens a round.
    pub fn deal<O: Observer>(
        &mut self,
        bets: &[Chips],
        mut observer: O,
    ) -> Result<Round<'_, 'r, R, O>, GameError> {
        self.check_bets(bets)?;
        self.prepare(&mut observer);
        // Without chips, each hand is played for one point.
        let points = vec![Chips::whole(1); self.players().len()];
        Ok(Round::open(
            self,
            if bets.is_empty() { &points } else { bets },
            observer,
        )?)
    }
}

impl<'g, 'r, R: Rule + ?Sized, O: Observer> Round<'g, 'r, R, O> {
    /// Puts down a stake for each player, and plays up to the first decision.
    pub(crate) fn open(
        game: &'g mut Game<'r, R>,
        stakes: &[Chips],
        mut observer: O,
    ) -> Result<Self, RuleError> {
        game.table.take_bets(stakes, &mut observer);
        let mut round = Self {
            game,
            observer,
            phase: Phase::Dealing,
        };
        round.run().or_else(|halt| round.call_off(halt))?;
        Ok(round)
    }

    /// The decision that the round is waiting for, or `None` once it is over.
    pub fn turn(&self) -> Option<Turn<'_>> {
        let Phase::Waiting(place, actions, offer) = self.phase else {
            return None;
        };
        let (player, wager) = (
            &self.game.players()[place.seat],
            self.game.table.wager(place),
        );
        let dealer = self.game.dealer().hand();
        Some(Turn {
            place,
            player,
            hand: wager.hand(),
            stake: wager.stake(),
            dealer,
            actions,
            offer,
        })
    }

    /// Answers the current [`turn`](Self::turn) and plays up to the next decision.
    pub fn play(&mut self, action: Action) -> Result<(), GameError> {
        let Phase::Waiting(place, actions, offer) = self.phase else {
            return Err(GameError::RoundOver);
        };
        if !actions.contains(action) {
            return Err(GameError::IllegalMove(action, actions));
        }
        self.phase = match offer {
            Some(offer) => Phase::Offering(offer, place.next_seat()),
            None if action == Action::Stand => Phase::Playing(place.next_hand()),
            None => Phase::Playing(place),
        };
        Ok(self
            .make_move(place, action)
            .and_then(|()| self.run())
            .or_else(|halt| self.call_off(halt))?)
    }

    /// The table as it stands.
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

    /// Goes from phase to phase, until a player must decide or the round is over.
    fn run(&mut self) -> Result<(), Halt> {
        loop {
            self.phase = match self.phase {
                Phase::Dealing => self.deal()?,
                Phase::Offering(offer, place) => self.make_offer(offer, place),
                Phase::Peeking => self.peek()?,
                Phase::Playing(place) => self.play_hand(place)?,
                Phase::DealerDrawing => self.play_dealer()?,
                Phase::Paying => self.pay()?,
                Phase::Waiting(..) | Phase::Over => return Ok(()),
            };
        }
    }

    fn deal(&mut self) -> Result<Phase, Halt> {
        for deal in self.game.referee().opening().cards.clone() {
            match deal {
                Deal::Player => self.deal_around()?,
                Deal::Up => self.game.table.deal_to_dealer(&mut self.observer)?,
                Deal::Hole => self.game.table.deal_hole_card(&mut self.observer)?,
            }
        }
        self.game.pay_side_bets(&mut self.observer)?;
        Ok(self.offer_after(None))
    }

    fn deal_around(&mut self) -> Result<(), Halt> {
        let mut places = (0..self.game.players().len()).map(Place::first_of);
        places.try_for_each(|place| self.game.table.deal_to_player(place, &mut self.observer))
    }

    fn make_offer(&self, offer: Offer, place: Place) -> Phase {
        if place.seat == self.game.players().len() {
            return self.offer_after(Some(offer));
        }
        let (hand, dealer) = (self.game.table.hand(place), self.game.dealer().hand());
        if self
            .game
            .referee()
            .offers(offer, hand, dealer, self.game.table.shown())
            && self.can_afford(place, offer.yes())
        {
            Phase::Waiting(place, offer.answers(), Some(offer))
        } else {
            Phase::Offering(offer, place.next_seat())
        }
    }

    fn offer_after(&self, last: Option<Offer>) -> Phase {
        match self.game.referee().opening().offer_after(last) {
            Some(offer) => Phase::Offering(offer, Place::first_of(0)),
            None if self.game.referee().opening().peeks => Phase::Peeking,
            None => Phase::Playing(Place::first_of(0)),
        }
    }

    fn peek(&mut self) -> Result<Phase, Halt> {
        let dealer = self.game.dealer();
        if !self
            .game
            .referee()
            .with_cards(dealer.hand(), dealer.peek(), self.game.table.shown())?
            .is_blackjack()
        {
            self.observer.see(Event::Peeked);
            return Ok(Phase::Playing(Place::first_of(0)));
        }
        self.game.table.turn_hole_cards(&mut self.observer)?;
        self.game.judge_hands(true)?;
        Ok(Phase::Paying)
    }

    fn play_hand(&mut self, place: Place) -> Result<Phase, Halt> {
        let Some(player) = self.game.players().get(place.seat) else {
            return Ok(Phase::DealerDrawing);
        };
        let Some(wager) = player.wagers().get(place.hand) else {
            return Ok(Phase::Playing(place.next_seat()));
        };
        if wager.hand().is_split() && wager.hand().size() == 1 {
            self.game.table.deal_to_player(place, &mut self.observer)?;
            return Ok(Phase::Playing(place));
        }
        let allowed = self.game.referee().actions(
            wager.hand(),
            self.game.dealer().hand(),
            player.wagers().len(),
        )?;
        let actions = allowed.only(|action| self.can_afford(place, action));
        Ok(if actions.needs_asking() {
            Phase::Waiting(place, actions, None)
        } else {
            Phase::Playing(place.next_hand())
        })
    }

    fn make_move(&mut self, place: Place, action: Action) -> Result<(), Halt> {
        let (price, payer) = self.price(place, action);
        let (stake, free) = if payer == Payer::House {
            (Chips::ZERO, price)
        } else {
            (price, Chips::ZERO)
        };
        self.observer.see(Event::Acted {
            place,
            action,
            stake,
            free,
        });
        match action {
            Action::Hit => self.hit(place)?,
            Action::Double => self.double(place, payer)?,
            Action::Split => self.game.table.split(place, payer)?,
            Action::Surrender => self.surrender(place),
            Action::Insure => self.game.table.player_mut(place.seat).insure(price),
            Action::Stand | Action::Decline => {}
        }
        Ok(())
    }

    fn hit(&mut self, place: Place) -> Result<(), Halt> {
        self.game.table.deal_to_player(place, &mut self.observer)?;
        if self
            .game
            .referee()
            .dealer_replies(self.game.table.hand(place), self.game.dealer().hand())
        {
            self.game.table.deal_to_dealer(&mut self.observer)?;
        }
        Ok(())
    }

    fn double(&mut self, place: Place, payer: Payer) -> Result<(), Halt> {
        self.game
            .table
            .player_mut(place.seat)
            .double(place.hand, payer);
        self.game.table.deal_to_player(place, &mut self.observer)
    }

    fn surrender(&mut self, place: Place) {
        let when = self
            .game
            .referee()
            .kind_of_surrender(self.game.table.hand(place), self.game.dealer().hand());
        self.game
            .table
            .player_mut(place.seat)
            .surrender(place.hand, when);
    }

    /// The dealer takes only cards that can change a result.
    fn play_dealer(&mut self) -> Result<Phase, Halt> {
        self.game.table.turn_hole_cards(&mut self.observer)?;
        let stands = !self.game.referee().dealer_hits(self.game.dealer().hand());
        self.game.judge_hands(stands)?;
        if !self.game.waits_on_dealer() {
            return Ok(Phase::Paying);
        }
        self.game.table.deal_to_dealer(&mut self.observer)?;
        Ok(Phase::DealerDrawing)
    }

    fn pay(&mut self) -> Result<Phase, Halt> {
        self.game.pay_players(&mut self.observer)?;
        Ok(Phase::Over)
    }

    /// The chips that `action` adds to the table, and whose they are.
    fn price(&self, place: Place, action: Action) -> (Chips, Payer) {
        let (wager, dealer) = (self.game.table.wager(place), self.game.dealer().hand());
        match action {
            Action::Double | Action::Split => (
                wager.stake(),
                self.game.referee().payer(action, wager.hand(), dealer),
            ),
            Action::Insure => (wager.stake().half(), Payer::Player),
            _ => (Chips::ZERO, Payer::House),
        }
    }

    fn can_afford(&self, place: Place, action: Action) -> bool {
        let (price, payer) = self.price(place, action);
        payer == Payer::House
            || !self.game.referee().limits().has_chips()
            || self.game.players()[place.seat].can_afford(price)
    }

    /// Ends a round that can't go on, with no hand paid.
    fn call_off(&mut self, halt: Halt) -> Result<(), RuleError> {
        self.phase = Phase::Over;
        for seat in 0..self.game.players().len() {
            self.game.table.player_mut(seat).forget_verdicts();
        }
        match halt {
            Halt::OutOfCards => self.observer.see(Event::Void),
            Halt::Broken(error) => return Err(error),
        }
        Ok(())
    }
}
