//! One round, from the bets to the payout. It never asks which game it is playing.
//!
//! A round runs through three parts, a file each: the [`opening`], the players' [`hands`] and the
//! dealer's [`finish`]. All of them take their cards from [`dealing`].

mod dealing;
mod finish;
mod hands;
mod opening;

use super::{Event, Game, GameError, Observer, Place, Turn};
use crate::rule::{Action, Actions, Offer, Rule, RuleError};
use crate::table::{Chips, Player, RankCounts, Wager};

/// A round in progress. It runs by itself until a player has to decide, and tells its
/// [`Observer`] what happens on the way. Dropping it unfinished moves no chips.
pub struct Round<'g, 'r, R: ?Sized, O> {
    game: &'g mut Game<'r, R>,
    observer: O,
    waiting: Option<Question>,
}

/// What a round has stopped to ask.
#[derive(Clone, Copy)]
struct Question {
    place: Place,
    actions: Actions,
    /// An offer, with its index among the opening's offers.
    offer: Option<(Offer, usize)>,
}

/// Why a round can't go on.
enum Halt {
    OutOfCards,
    Broken(RuleError),
}

impl From<RuleError> for Halt {
    fn from(error: RuleError) -> Self {
        Self::Broken(error)
    }
}

impl<'g, 'r, R: Rule + ?Sized, O: Observer> Round<'g, 'r, R, O> {
    /// Clears the table, puts down the stakes and plays up to the first decision.
    #[inline(always)]
    pub(crate) fn open(
        game: &'g mut Game<'r, R>,
        stakes: impl IntoIterator<Item = Chips>,
        mut observer: O,
    ) -> Result<Self, RuleError> {
        game.dealer.clear();
        game.face_up = RankCounts::default();
        for (seat, (player, stake)) in game.players.iter_mut().zip(stakes).enumerate() {
            player.bet(stake);
            observer.see(Event::Bet { seat, stake });
        }
        let mut round = Self { game, observer, waiting: None };
        round.deal_opening().or_else(|halt| round.call_off(halt))?;
        Ok(round)
    }

    /// The decision that the round is waiting for, or `None` once it is over.
    #[inline]
    pub fn turn(&self) -> Option<Turn<'_>> {
        let Question { place, actions, offer } = self.waiting?;
        let wager = self.wager(place);
        Some(Turn {
            place,
            player: &self.game.players[place.seat],
            hand: wager.hand(),
            stake: wager.stake(),
            dealer: self.game.dealer.hand(),
            actions,
            offer: offer.map(|(offer, _)| offer),
        })
    }

    /// Answers the current [`turn`](Self::turn) and plays up to the next decision.
    #[inline(always)]
    pub fn play(&mut self, action: Action) -> Result<(), GameError> {
        let Question { place, actions, offer } = self.waiting.ok_or(GameError::RoundOver)?;
        if !actions.contains(action) {
            return Err(GameError::IllegalMove(action, actions));
        }
        self.waiting = None;
        self.observer.see(Event::Acted { place, action, stake: self.price(place, action) });
        let progress = match offer {
            Some((_, index)) => self.answer_offer(index, place, action),
            None => self.make_move(place, action),
        };
        Ok(progress.or_else(|halt| self.call_off(halt))?)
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

    /// The chips that `action` puts down.
    #[inline]
    fn price(&self, place: Place, action: Action) -> Chips {
        match action {
            Action::Double | Action::Split => self.wager(place).stake(),
            Action::Insure => self.wager(place).stake().half(),
            _ => Chips::ZERO,
        }
    }

    #[inline]
    fn can_afford(&self, player: &Player, stake: Chips) -> bool {
        player.can_afford(stake) || self.game.referee.limits.bets().is_none()
    }

    /// Ends a round that can't go on, with nothing paid.
    #[cold]
    fn call_off(&mut self, halt: Halt) -> Result<(), RuleError> {
        let wagers = self.game.players.iter_mut().flat_map(|player| player.wagers_mut());
        wagers.for_each(|wager| wager.result = None);
        match halt {
            Halt::OutOfCards => self.observer.see(Event::Void),
            Halt::Broken(error) => return Err(error),
        }
        Ok(())
    }

    #[inline]
    fn wager(&self, place: Place) -> &Wager {
        &self.game.players[place.seat].wagers()[place.hand]
    }

    #[inline]
    fn wager_mut(&mut self, place: Place) -> &mut Wager {
        &mut self.game.players[place.seat].wagers_mut()[place.hand]
    }
}
