//! The people around a game: what they see, what they decide, and what is recorded of it.

use super::guest::{Decision, Played, as_number};
use super::{Guest, Session};
use crate::coach::{Coach, Hint, Situation};
use crate::language::{Explain, Text, say};
use crate::play::{Event, Game, Observer, Turn};
use crate::rule::{Action, Offer};
use crate::strategy::Count;
use crate::table::{Chips, RankCounts};
use crate::ui::scene::SeatView;
use crate::ui::{News, Question, Reply, Scene};

/// Everything around the game, kept apart so that it can be used while a round has the game.
pub(super) struct Room<'t, 's> {
    pub session: &'t mut Session<'s>,
    pub scene: Scene,
    /// For each seat, which guest sits in it.
    pub seated: Vec<usize>,
    pub coach: Coach<'t>,
    pub count: Count,
    pub is_leaving: bool,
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

    pub fn give_notices(&mut self) {
        std::mem::take(&mut self.session.notices)
            .into_iter()
            .for_each(|notice| self.tell(&News::Notice(notice)));
    }

    /// Tells the front end of each event in turn, with the scene as it then was.
    pub fn relay(&mut self, events: Vec<Event>, game: &Game<'_>) {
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
    pub fn decide(&mut self, turn: &Turn<'_>, game: &Game<'_>) -> Action {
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
        let hint = match is_wanted.then(|| self.hint(turn)) {
            Some(Ok(hint)) => hint,
            Some(Err(why)) if self.session.options.coach => return self.tell(&News::Notice(why)),
            _ => return,
        };
        let mistake = hint.review(action);
        let situation = turn.offer.is_none().then(|| Situation::of(turn));
        let bonus = if turn.offer == Some(Offer::Insurance) { hint.best().1 } else { 0.0 };
        self.guest(turn.place.seat).decide(Decision { situation, mistake, stake: turn.stake, bonus });
        if let Some(mistake) = mistake.filter(|_| self.session.options.coach) {
            self.tell(&News::Mistake(turn.place, mistake));
        }
    }

    /// What the coach expected of the round. A coach who can't say gives up, rather than guess.
    fn expected(&mut self, seen: RankCounts) -> f64 {
        let expected = if self.session.options.coach { self.coach.expected(seen) } else { Ok(0.0) };
        expected.unwrap_or_else(|error| {
            self.session.options.coach = false;
            self.session.notices.push(Text::new(|language| {
                let error = error.explain(language);
                say!(language, "the coach has stopped: {error}", "코치를 끕니다. {error}")
            }));
            0.0
        })
    }

    /// Enters a finished round in each guest's accounts, and saves. It began with `seen` gone.
    pub fn record(&mut self, events: &[Event], bets: &[Chips], seen: RankCounts, game: &Game<'_>) {
        if events.contains(&Event::Void) {
            return self.session.guests.iter_mut().for_each(Guest::forget_round);
        }
        let ev = self.expected(seen);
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
