//! One game of a session, round after round.

use super::guest::{Decision, Played, as_number};
use super::{Guest, Leave, Session};
use crate::coach::{Coach, Hint, Situation};
use crate::language::Text;
use crate::play::{Event, Game, GameError, Observer, Turn};
use crate::rule::{Action, Deal, Offer, Rule};
use crate::strategy::Count;
use crate::table::{Chips, Player, RankCounts};
use crate::ui::scene::SeatView;
use crate::ui::{News, Question, Reply, Scene};

pub(super) struct Table<'t, 's> {
    pub game: Game<'t>,
    pub room: Room<'t, 's>,
}

/// Everything around the game, kept apart so that it can be used while a round has the game.
pub(super) struct Room<'t, 's> {
    pub session: &'t mut Session<'s>,
    pub scene: Scene,
    /// For each seat, which guest sits in it.
    pub seated: Vec<usize>,
    coach: Coach<'t>,
    count: Count,
    is_leaving: bool,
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

impl Room<'_, '_> {
    pub fn tell(&mut self, news: &News) {
        self.session.front.tell(&self.scene, news);
    }

    pub fn ask(&mut self, question: &Question) -> Reply {
        self.session.front.ask(&self.scene, question)
    }

    pub fn guest(&mut self, seat: usize) -> &mut Guest {
        &mut self.session.guests[self.seated[seat]]
    }

    /// Brings the players' names, chips and tallies up to date, between rounds.
    pub fn look_at(&mut self, game: &Game<'_>) {
        self.scene.seats.resize_with(game.players().len(), SeatView::default);
        for ((seat, player), &guest) in self.scene.seats.iter_mut().zip(game.players()).zip(&self.seated) {
            (seat.name, seat.chips, seat.tally) =
                (player.name().to_owned(), player.chips(), self.session.guests[guest].tally);
        }
    }

    fn give_notices(&mut self) {
        std::mem::take(&mut self.session.notices)
            .into_iter()
            .for_each(|notice| self.tell(&News::Notice(notice)));
    }

    /// Tells the front end of each event in turn, with the scene as it then was.
    fn relay(&mut self, events: Vec<Event>, game: &Game<'_>) {
        let first_payment = events
            .iter()
            .position(|event| matches!(event, Event::Settled { .. } | Event::InsuranceSettled { .. }));
        self.scene.cards_until_shuffle = game.cards_until_shuffle();
        for (index, event) in events.into_iter().enumerate() {
            if Some(index) == first_payment {
                self.tell(&News::Finished);
            }
            self.count.see(event);
            self.scene.apply(event);
            self.scene.count =
                self.session.options.count.then(|| (self.count.running(), self.count.true_count()));
            self.tell(&News::Event(event));
            if self.scene.is_dealing && self.scene.cards_to_deal == 0 {
                self.tell(&News::Dealt);
            }
            if let Event::Settled { place, verdict, .. } = event {
                let words = game.announce(place, self.session.words.language).unwrap_or_default();
                self.tell(&News::Result(place, verdict.outcome(), words));
            }
        }
    }

    /// The player's move. Once someone has quit, offers are declined and hands stand.
    fn decide(&mut self, turn: &Turn<'_>, game: &Game<'_>) -> Action {
        let question = question_for(turn, game);
        self.scene.active = Some(turn.place);
        let mut chosen = None;
        while chosen.is_none() && !self.is_leaving {
            match self.ask(&question) {
                Reply::Move(action) => chosen = Some(action),
                Reply::Hint => self.tell(&self.hint(turn).map_or_else(News::Notice, News::Hint)),
                _ => self.is_leaving = true,
            }
        }
        self.scene.active = None;
        chosen.inspect(|&action| self.review(turn, action)).unwrap_or_else(|| turn.actions.most_passive())
    }

    fn hint(&self, turn: &Turn<'_>) -> Result<Hint, Text> {
        let hint = self.coach.hint(turn, self.session.options.count.then_some(&self.count));
        hint.map_err(|error| Text::of(&error))
    }

    /// Prices a move, if the coach or the player's record wants that.
    fn review(&mut self, turn: &Turn<'_>, action: Action) {
        let is_wanted = self.session.options.coach || self.guest(turn.place.seat).profile.is_saved();
        let Some(Ok(hint)) = is_wanted.then(|| self.hint(turn)) else { return };
        let mistake = hint.review(action);
        let situation = turn.offer.is_none().then(|| Situation::of(turn));
        let bonus = if turn.offer == Some(Offer::Insurance) { hint.best().1 } else { 0.0 };
        self.guest(turn.place.seat).decide(Decision { situation, mistake, stake: turn.stake, bonus });
        if let Some(mistake) = mistake.filter(|_| self.session.options.coach) {
            self.tell(&News::Mistake(turn.place, mistake));
        }
    }

    /// Enters a finished round in each guest's accounts, and saves. It began with `seen` gone.
    fn record(&mut self, events: &[Event], bets: &[Chips], seen: RankCounts, game: &Game<'_>) {
        if events.contains(&Event::Void) {
            return self.session.guests.iter_mut().for_each(Guest::forget_round);
        }
        let ev = if self.session.options.coach { self.coach.expected(seen).unwrap_or(0.0) } else { 0.0 };
        for (seat, player) in game.players().iter().enumerate() {
            let net = events.iter().filter_map(|event| event.payment_to(seat)).sum();
            let bet = bets.get(seat).copied();
            let expected = ev * bet.map_or(1.0, as_number);
            let guest = self.guest(seat);
            guest.finish_round(&Played {
                rule: game.referee.rule.name(),
                net,
                chips: bet.map(|_| player.chips()),
                expected,
            });
            let warning = guest.save();
            self.session.notices.extend(warning);
        }
    }
}

fn question_for(turn: &Turn<'_>, game: &Game<'_>) -> Question {
    let Some(offer) = turn.offer else { return Question::Move { place: turn.place, actions: turn.actions } };
    let rule = game.referee.rule;
    let wins = turn.stake.times(rule.payout(rule.judge(turn.hand, turn.dealer), turn.hand, turn.dealer));
    let evens_out = wins == Some(turn.stake + turn.stake.half())
        && turn.stake.half().times(rule.insurance_payout()) == Some(turn.stake);
    Question::Offer { place: turn.place, offer, is_even_money: turn.hand.is_blackjack() && evens_out }
}

impl Event {
    fn payment_to(&self, to: usize) -> Option<Chips> {
        match *self {
            Self::Settled { place, net, .. } if place.seat == to => Some(net),
            Self::InsuranceSettled { seat, net } if seat == to => Some(net),
            _ => None,
        }
    }
}
