//! One game of a visit, round after round.

use std::rc::Rc;

use super::betting::{self, Leave};
use super::room::Room;
use super::{TableOptions, Visit};
use crate::app::records::Profile;
use crate::app::records::account::Guest;
use crate::app::rulebook::{ChosenRule, RuleCard};
use crate::app::session::frontend::{News, Pause, Question, Reply};
use crate::app::session::scene::{Purpose, Scene};
use crate::app::system::{Interrupted, WaitError, wait_for};
use crate::app::teach::lesson::lessons;
use crate::app::text::{Line, Tone};
use crate::game::Game;
use crate::language::say;
use crate::maths::OddsError;
use crate::maths::strategy::Chart;
use crate::model::{Chips, Player};
use crate::rule::{Deal, Rule};

impl Visit<'_> {
    /// Plays `rule`, and any game that the players change to, until they leave.
    pub fn play(mut self, rule: ChosenRule) -> Result<(), OddsError> {
        WaitError::failure_only(self.play_games(rule))?;
        let summaries = self
            .guests
            .iter()
            .filter(|guest| !guest.is_bot)
            .map(Guest::summary)
            .collect();
        self.front
            .tell(&Scene::default(), &News::Goodbye(summaries));
        Ok(())
    }

    /// Plays `rule` for the `replay` command, which shows no odds and so prices no side bets. The
    /// command may try a round several times, so it makes the `rule_card` once and passes it in.
    pub fn replay(mut self, rule: &ChosenRule, rule_card: Rc<RuleCard>) -> Result<(), OddsError> {
        WaitError::failure_only(self.replay_round(rule, rule_card))
    }

    /// Teaches `rule` at a table of its own, where nothing is saved.
    pub fn learn(&mut self, rule: &ChosenRule) -> Result<(), OddsError> {
        WaitError::failure_only(self.give_lesson(rule))
    }

    fn play_games(&mut self, mut rule: ChosenRule) -> Result<(), WaitError> {
        loop {
            let rule_card = self.rule_card(&rule)?;
            let mut sitting = Sitting::new(self, &rule, rule_card)?;
            sitting.room.price_side_bets()?;
            match sitting.play()? {
                Leave::Home => return Ok(()),
                Leave::ToGame(next) => rule = *next,
                Leave::ToLesson => self.learn(&rule)?,
            }
            self.options.cards.clear();
            self.options.seed = self.options.seed.wrapping_add(1);
        }
    }

    fn replay_round(
        &mut self,
        rule: &ChosenRule,
        rule_card: Rc<RuleCard>,
    ) -> Result<(), WaitError> {
        Sitting::new(self, rule, rule_card)?.play()?;
        Ok(())
    }

    fn give_lesson(&mut self, rule: &ChosenRule) -> Result<(), WaitError> {
        let own_rule = rule.rule.clone();
        let lessons = wait_for(self.front, move |progress| {
            let chart = Chart::showing_progress(&own_rule, &[], progress)?;
            lessons(&own_rule, &chart).map_err(OddsError::from)
        })?;
        let options = TableOptions {
            lessons: lessons?,
            is_screen: self.options.is_screen,
            ..TableOptions::default()
        };
        let mut guest = Guest::new(self.words.default_player(), Profile::unsaved(""));
        let least = rule
            .rule
            .limits()
            .bets()
            .map(|bets| *bets.start())
            .unwrap_or_default();
        guest.profile.record.start_with(
            Player::STARTING_CHIPS.max(Chips::from_hundredths(100 * least.hundredths())),
        );
        let rule_card = self.rule_card(rule)?;
        let mut class = Visit {
            front: &mut *self.front,
            words: self.words,
            options,
            guests: vec![guest],
            notices: Vec::new(),
        };
        Ok(Sitting::new(&mut class, rule, rule_card)?.teach()?)
    }

    /// Makes the rule's card while the front end waits, since a rule with very many hands is slow.
    fn rule_card(&mut self, rule: &ChosenRule) -> Result<Rc<RuleCard>, Interrupted> {
        let own_rule = rule.rule.clone();
        let language = self.words.language;
        let rule_card = wait_for(self.front, move |_| RuleCard::new(&own_rule, language))?;
        Ok(Rc::new(rule_card))
    }
}

struct Sitting<'t, 'v> {
    game: Game<'t>,
    room: Room<'t, 'v>,
}

impl<'t, 'v> Sitting<'t, 'v> {
    fn new(
        visit: &'t mut Visit<'v>,
        listed: &'t ChosenRule,
        rule_card: Rc<RuleCard>,
    ) -> Result<Self, WaitError> {
        let players = visit
            .guests
            .iter()
            .map(|guest| Player::new(&guest.name).with_chips(guest.profile.record.chips));
        let mut game = Game::new(
            &listed.rule as &dyn Rule,
            players.collect(),
            visit.options.seed,
        )?;
        if !visit.options.cards.is_empty() {
            game.stack(&visit.options.cards)?;
        }
        let mut room = Room::new(visit, listed, rule_card)?;
        room.look_at(&game);
        Ok(Self { game, room })
    }

    fn play(mut self) -> Result<Leave, OddsError> {
        self.room.welcome();
        loop {
            self.start_round();
            let leave = match betting::take_bets(&mut self.game, &mut self.room) {
                Ok(bets) => self.play_round(&bets).map(|()| self.after_round())?,
                Err(leave) => Some(leave),
            };
            if let Some(leave) = leave {
                return Ok(leave);
            }
        }
    }

    fn teach(mut self) -> Result<(), OddsError> {
        let (lessons, words) = (
            self.room.visit.options.lessons.clone(),
            self.room.visit.words,
        );
        let bets = Vec::from_iter(
            self.game
                .referee()
                .limits()
                .bets()
                .map(|bets| betting::usual_bet(None, &bets)),
        );
        for (number, lesson) in (1..).zip(&lessons) {
            let (heading, text) =
                lesson
                    .topic
                    .teach(words.language, &self.room.scene.rule, |test| {
                        self.room.scene.rule.facts_that(test)
                    });
            let steps = lessons.len();
            self.room.scene.purpose = Purpose::Lesson(say!(
                words.language,
                "Lesson {number} of {steps}: {heading}",
                "레슨 {number}/{steps}: {heading}"
            ));
            self.game.stack(&lesson.cards)?;
            self.game.prepare(&mut ());
            self.room.tell(&News::NewRound);
            self.room.tell(&News::Remarks(vec![Line::plain(text)]));
            self.play_round(&bets)?;
            if number == steps && !self.room.is_leaving {
                self.room.tell(&News::Remarks(vec![Line::new(
                    words.graduation(),
                    Tone::Strong,
                )]));
            }
            let asks = number < steps || self.room.visit.options.is_screen;
            if self.room.is_leaving
                || (asks
                    && !matches!(
                        self.room.ask(&Question::Next(Pause::Lesson), None),
                        Reply::Yes
                    ))
            {
                break;
            }
        }
        Ok(())
    }

    /// Lets the players see any shuffle before they bet.
    fn start_round(&mut self) {
        let mut events = Vec::new();
        self.game.prepare(&mut events);
        self.room.scene.round += 1;
        self.room.tell(&News::NewRound);
        self.room.relay(&events, &self.game);
        self.room.give_notices();
    }

    fn play_round(&mut self, bets: &[Chips]) -> Result<(), OddsError> {
        let (opening, room) = (self.game.referee().opening(), &mut self.room);
        room.begin_round(
            self.game.players().len() * opening.count(Deal::Player) + opening.dealer_cards(),
        );
        let before: Vec<Chips> = self.game.players().iter().map(Player::chips).collect();
        let (mut round, mut told) = (self.game.deal(bets, Vec::new())?, 0);
        while let Some(turn) = round.turn() {
            room.relay(&round.observer()[told..], round.game());
            told = round.observer().len();
            round.play(room.decide(&turn))?;
        }
        let events = std::mem::take(round.observer_mut());
        // Saving comes first, so that a result that has been shown is never lost.
        room.record(&events, &before, &self.game);
        room.relay(&events[told..], &self.game);
        room.look_at(&self.game);
        room.tell(&News::Standings);
        room.give_notices();
        Ok(())
    }

    fn after_round(&mut self) -> Option<Leave> {
        if self.room.is_leaving {
            return Some(Leave::Home);
        }
        let bets_follow = betting::will_ask(&self.game, &self.room);
        match self.room.ask(&Question::Again { bets_follow }, None) {
            Reply::Yes => None,
            other => Some(other.into()),
        }
    }
}
