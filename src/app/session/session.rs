//! The people at a table, from their first bet until they leave, through any number of games.

use std::rc::Rc;

use super::{
    Decision, Frontend, Leave, Listener, News, Pause, PlayedRound, Purpose, Scene, Vocabulary,
};
use crate::app::rulebook::{ChosenRule, RuleInPlay};
use crate::app::system::Stop;
use crate::app::text::typed::bet::Bet;
use crate::game::{Event, Game, GameError, Place, Turn};
use crate::language::Text;
use crate::maths::strategy::Strategy;
use crate::model::{Card, Chips, Player};
use crate::rule::{Action, HandResult};

/// How the cards are dealt and the bets made.
#[derive(Clone, Debug, Default)]
pub(crate) struct TableOptions {
    pub seed: u64,
    /// The first cards of the first game.
    pub cards: Vec<Card>,
    /// A bet that is made without asking.
    pub bet: Option<Bet>,
}

/// Plays round after round, and keeps the [`Scene`] up to date.
///
/// The [`Game`] is no field of it, but is passed from method to method. A round borrows its game,
/// and the session must stay free to talk to the front end meanwhile.
pub(crate) struct Session<'a> {
    pub(super) frontend: &'a mut dyn Frontend,
    pub(super) listeners: Vec<&'a mut dyn Listener>,
    pub(super) scene: Scene,
    pub(super) options: TableOptions,
    /// Warnings to give before the next round.
    notices: Vec<Text>,
    /// Whether someone has quit in the middle of a round.
    is_leaving: bool,
}

impl<'a> Session<'a> {
    pub fn new(frontend: &'a mut dyn Frontend, scene: Scene, options: TableOptions) -> Self {
        Self {
            frontend,
            listeners: Vec::new(),
            scene,
            options,
            notices: Vec::new(),
            is_leaving: false,
        }
    }

    /// Listeners are told in the order that they were added, so one that saves should come last.
    pub fn add_listener(&mut self, listener: &'a mut dyn Listener) {
        self.listeners.push(listener);
    }

    pub fn add_notices(&mut self, notices: Vec<Text>) {
        self.notices.extend(notices);
    }

    /// Plays the scene's game, and any that the players change to, until they leave.
    pub fn play(&mut self) -> Result<(), Stop> {
        loop {
            self.price_side_bets()?;
            match self.play_game()? {
                Leave::ForGame(rule) => self.change_game(*rule)?,
                _ => return Ok(()),
            }
        }
    }

    /// Plays one game, until the players leave it.
    pub fn play_game(&mut self) -> Result<Leave, Stop> {
        let rule = Rc::clone(&self.scene.rule);
        let mut game = self.new_game(&rule)?;
        if self.scene.has_bots() {
            rule.chart(self.frontend)?;
        }
        self.show(&News::Welcome);
        loop {
            self.announce_round(&mut game);
            match self.take_bets(&mut game) {
                Ok(bets) => self.play_round(&mut game, &bets)?,
                Err(leave) => return Ok(leave),
            }
            if self.is_leaving {
                return Ok(Leave::Home);
            }
            if let Err(leave) = self.ask_again(&game) {
                return Ok(leave);
            }
        }
    }

    /// Seats the scene's players under `rule`, with the options' seed and first cards.
    pub fn new_game<'r>(&self, rule: &'r RuleInPlay) -> Result<Game<'r>, GameError> {
        let mut game = self.scene.new_game(rule, self.options.seed)?;
        if !self.options.cards.is_empty() {
            game.stack(&self.options.cards)?;
        }
        Ok(game)
    }

    /// Deals a round for these `bets`, plays it to the end, and shows how it went.
    pub fn play_round(&mut self, game: &mut Game<'_>, bets: &[Chips]) -> Result<(), Stop> {
        self.scene.clear_for(game);
        for listener in &mut self.listeners {
            listener.round_begins(&self.scene);
        }
        let players_before = game.players().to_vec();

        // The round writes its events in a list, and runs until someone must decide.
        let mut round = game.deal(bets, Vec::new())?;
        let mut events_shown = 0;
        while let Some(turn) = round.turn() {
            self.show_events(&round.observer()[events_shown..], round.game());
            events_shown = round.observer().len();
            let action = self.decide(&turn, round.game())?;
            round.play(action)?;
        }
        let events = round.observer().clone();

        // The listeners come first, so that a result that has been shown is never left unsaved.
        let played = self.parts_in(&events, &players_before, game);
        self.tell_listeners(&played);
        self.show_events(&events[events_shown..], game);
        self.scene.settle(&played);
        self.show(&News::Standings);
        self.give_notices();
        Ok(())
    }

    pub fn show(&mut self, news: &News<'_>) {
        self.frontend.show(&self.scene, news);
    }

    /// Lets the players see any shuffle before they bet.
    pub fn announce_round(&mut self, game: &mut Game<'_>) {
        let mut events = Vec::new();
        game.prepare(&mut events);
        self.scene.round += 1;
        self.show(&News::NewRound);
        self.show_events(&events, game);
        self.give_notices();
    }

    fn decide(&mut self, turn: &Turn<'_>, game: &Game<'_>) -> Result<Action, Stop> {
        if self.scene.seats[turn.place.seat].is_bot() {
            let chart = self.scene.rule.chart(self.frontend)?;
            return Ok(chart.choose(turn, &self.scene.count));
        }
        if !self.is_leaving && self.scene.vocabulary.can_be_asked(turn.offer) {
            match self.ask_move(&Decision::of(turn, game.referee())) {
                Ok(action) => return Ok(action),
                Err(_) => self.is_leaving = true,
            }
        }
        // Once someone has quit, offers are declined and hands stand. So is an offer that a pupil has yet to be taught.
        Ok(turn.actions.most_passive())
    }

    fn ask_move(&mut self, decision: &Decision<'_>) -> Result<Action, Leave> {
        self.scene.active = Some(decision.place);
        let answer = self.frontend.ask_move(&self.scene, decision);
        self.scene.active = None;
        let action = answer?;

        for listener in &mut self.listeners {
            let heard = listener.move_chosen(&self.scene, decision, action, self.frontend);
            self.is_leaving |= heard.is_err();
        }
        Ok(action)
    }

    /// Shows each event in turn, with the hands as they then were.
    fn show_events(&mut self, events: &[Event], game: &Game<'_>) {
        self.scene.cards_until_shuffle = game.cards_until_shuffle();
        let first_payment = events.iter().position(is_payment);
        for (number, &event) in events.iter().enumerate() {
            if Some(number) == first_payment {
                self.show(&News::Finished);
            }
            self.scene.apply(event);
            self.show(&News::Event(event));
            if self.scene.has_just_been_dealt() {
                self.show(&News::Dealt);
            }
            if let Event::Settled { place, .. } = event {
                self.show_result(place, game);
            }
        }
    }

    fn show_result(&mut self, place: Place, game: &Game<'_>) {
        if let Some(result) = game.result(place, self.scene.rule.language()) {
            let words = game.referee().words_for(&HandResult {
                speaks_to_player: self.scene.is_you(place.seat),
                ..result
            });
            self.show(&News::Result(place, &words));
        }
    }

    /// Each seat's part in the round that had these `events`.
    fn parts_in(
        &self,
        events: &[Event],
        players_before: &[Player],
        game: &Game<'_>,
    ) -> Vec<PlayedRound> {
        let mut parts = Vec::new();
        for (number, seat) in self.scene.seats.iter().enumerate() {
            let chips_before = players_before[number].chips();
            parts.push(PlayedRound::new(
                number,
                seat.occupant,
                chips_before,
                events,
                game,
            ));
        }
        parts
    }

    fn tell_listeners(&mut self, played: &[PlayedRound]) {
        for listener in &mut self.listeners {
            for round in played {
                let heard = listener.round_played(&self.scene, round, self.frontend);
                self.is_leaving |= heard.is_err();
            }
        }
    }

    fn give_notices(&mut self) {
        let mut notices = Vec::new();
        for listener in &mut self.listeners {
            notices.extend(listener.take_notices());
        }
        notices.append(&mut self.notices);
        for notice in &notices {
            self.show(&News::Notice(notice));
        }
    }

    fn change_game(&mut self, chosen: ChosenRule) -> Result<(), Stop> {
        let rule = RuleInPlay::prepare(chosen, self.scene.rule.language(), self.frontend)?;
        self.scene = self.scene.moved_to(rule);
        self.options.cards.clear();
        self.options.seed = self.options.seed.wrapping_add(1);
        Ok(())
    }
}

fn is_payment(event: &Event) -> bool {
    matches!(
        event,
        Event::Settled { .. } | Event::InsuranceSettled { .. }
    )
}

// ---- Doors for a lesson and an exam, which deal their own rounds one at a time. ----

impl Session<'_> {
    pub fn set_purpose(&mut self, purpose: Purpose) {
        self.scene.purpose = purpose;
    }

    pub fn set_vocabulary(&mut self, vocabulary: Vocabulary) {
        self.scene.vocabulary = vocabulary;
    }

    /// The table as the session leaves it.
    pub fn into_scene(self) -> Scene {
        self.scene
    }

    pub fn is_leaving(&self) -> bool {
        self.is_leaving
    }

    pub fn ask_go_on(&mut self, pause: Pause) -> Result<(), Leave> {
        self.frontend.ask_go_on(&self.scene, pause)
    }
}
