//! One game of a session, round after round.

use super::room::Room;
use super::{Leave, Session};
use crate::coach::Coach;
use crate::play::{Game, GameError};
use crate::rule::{Deal, Rule};
use crate::strategy::Count;
use crate::table::{Chips, Player, RankCounts};
use crate::ui::{News, Question, Reply, Scene};

pub(super) struct Table<'t, 's> {
    pub game: Game<'t>,
    pub room: Room<'t, 's>,
}

impl<'t, 's> Table<'t, 's> {
    pub fn new(session: &'t mut Session<'s>, rule: &'t dyn Rule) -> Result<Self, GameError> {
        let players = session
            .guests
            .iter()
            .map(|guest| Player::new(&guest.name).with_chips(guest.profile.record.chips));
        let mut game = Game::new(rule, players.collect(), session.options.seed)?;
        if !session.options.cards.is_empty() {
            game.stack(&session.options.cards)?;
        }
        let scene = Scene { rule: session.words.rule_card(rule), ..Scene::default() };
        let (coach, count, seated) =
            (Coach::new(rule)?, Count::new(game.referee.deck), (0..session.guests.len()).collect());
        Ok(Self { game, room: Room { session, scene, seated, coach, count, is_leaving: false } })
    }

    pub fn play(mut self) -> Result<Leave, GameError> {
        self.room.look_at(&self.game);
        self.room.tell(&News::Welcome);
        loop {
            self.start_round();
            let leave = match self.take_bets() {
                Ok(bets) => self.play_round(&bets).map(|()| self.after_round())?,
                Err(leave) => Some(leave),
            };
            if let Some(leave) = leave {
                return Ok(leave);
            }
        }
    }

    /// Lets the players see any shuffle before they bet.
    fn start_round(&mut self) {
        let mut events = Vec::new();
        self.game.prepare(&mut events);
        self.room.scene.round += 1;
        self.room.tell(&News::NewRound);
        self.room.relay(events, &self.game);
        self.room.give_notices();
    }

    fn play_round(&mut self, bets: &[Chips]) -> Result<(), GameError> {
        let (opening, room) = (&self.game.referee.opening, &mut self.room);
        room.scene.clear(self.game.players().len() * opening.count(Deal::Player) + opening.dealer_cards());
        let seen = if room.session.options.count { room.count.all_seen() } else { RankCounts::default() };
        let mut round = self.game.deal(bets, Vec::new())?;
        let last_events = loop {
            let events = std::mem::take(round.observer_mut());
            let Some(turn) = round.turn() else { break events };
            room.relay(events, round.game());
            round.play(room.decide(&turn, round.game()))?;
        };
        // Saving comes first, so that a result that has been shown is never lost.
        room.record(&last_events, bets, seen, &self.game);
        room.relay(last_events, &self.game);
        room.look_at(&self.game);
        room.tell(&News::Standings);
        room.give_notices();
        Ok(())
    }

    fn after_round(&mut self) -> Option<Leave> {
        if self.room.is_leaving {
            return Some(Leave::ForGood);
        }
        match self.room.ask(&Question::Again { bets_follow: self.will_ask_for_bets() }) {
            Reply::Yes => None,
            other => Some(other.into()),
        }
    }
}

impl From<Reply> for Leave {
    fn from(reply: Reply) -> Self {
        if let Reply::ChangeGame(rule) = reply { Self::For(rule) } else { Self::ForGood }
    }
}
