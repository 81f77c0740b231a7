//! The screen as the front end of a game or a lesson.

use std::rc::Rc;

use super::commands::{Moment, Occasion};
use super::layers::{BetPrompt, Layer, MovePrompt, Stride, SurePrompt, YesNoPrompt};
use super::pacing::pause_before;
use super::table::Weight;
use super::{Screen, memory, words};
use crate::app::frontend::words::questions;
use crate::app::frontend::{answers, hints, stops};
use crate::app::records::RecordKey;
use crate::app::session::{
    BetQuestion, Decision, Frontend, Leave, News, NextRound, Pause, RefillQuestion, Scene,
};
use crate::app::teach::Attempt;
use crate::app::text::{Line, Tone};
use crate::model::Chips;
use crate::rule::Action;

impl Frontend for Screen<'_> {
    fn show(&mut self, scene: &Scene, news: &News<'_>) {
        if let Some(time) = pause_before(scene, news) {
            self.pause(time);
        }
        self.table.note(scene, news);
        match news {
            News::Welcome if scene.is_play() => self.welcome(scene),
            News::SideBetsChanged => memory::save_choices(&self.accounts, scene, &self.coaching),
            News::Standings | News::Teaching(_) => self.note_last_words(),
            _ => {}
        }
    }

    fn ask_bet(&mut self, scene: &Scene, question: &BetQuestion) -> Result<Chips, Leave> {
        let stride = if scene.is_exam() {
            Stride::Unit(question.min)
        } else {
            Stride::Chips
        };
        let wording = questions::bet(self.locale, scene, question);
        let mut prompt = BetPrompt::new(wording, question, stride);
        if let Some(first_key) = self.pacing.typed_ahead() {
            prompt.press(first_key);
        }
        let bet = self.ask(
            &Occasion::new(scene, question.seat, Moment::BetweenRounds),
            prompt,
        )?;
        if scene.is_play() {
            memory::note_bet(&self.accounts, &scene.seats[question.seat], bet);
        }
        Ok(bet)
    }

    fn ask_move(&mut self, scene: &Scene, decision: &Decision<'_>) -> Result<Action, Leave> {
        let coaching = Rc::clone(&self.coaching);
        if let Some(hint) = hints::unasked(self, &coaching, scene, decision)? {
            // Its bars would leave no room for the lesson.
            self.table
                .log
                .add([hint.advice(self.locale)], Weight::Fresh);
        }
        let occasion = Occasion::new(scene, decision.place.seat, Moment::Deciding(decision));
        loop {
            if let Attempt::Answer(action) =
                self.ask(&occasion, MovePrompt::new(scene, decision))?
            {
                match self.confirm(action, decision, &occasion)? {
                    Attempt::Answer(true) => return Ok(action),
                    Attempt::Answer(false) => continue,
                    Attempt::Hint => {}
                }
            }
            self.table.hint = hints::asked_for(self, &coaching, scene, decision)?;
        }
    }

    fn ask_refill(&mut self, scene: &Scene, question: &RefillQuestion) -> Result<bool, Leave> {
        let prompt = YesNoPrompt::new(questions::refill(self.locale, scene, question));
        self.ask(
            &Occasion::new(scene, question.seat, Moment::Otherwise),
            prompt,
        )
    }

    fn ask_again(&mut self, scene: &Scene, next: NextRound) -> Result<(), Leave> {
        // The result stays on the felt while the next bet is asked for, so one question does for both.
        if next == NextRound::AsksForBets {
            return answers::stay_if(!self.pacing.wants_to_leave());
        }
        let prompt = YesNoPrompt::new(self.locale.say(&questions::PLAY_AGAIN));
        answers::stay_if(self.ask(&Occasion::for_all(scene, Moment::BetweenRounds), prompt)?)
    }

    fn ask_go_on(&mut self, scene: &Scene, _pause: Pause) -> Result<(), Leave> {
        let prompt = YesNoPrompt::new(self.locale.say(&questions::GO_ON));
        let says_yes = self.ask(&Occasion::for_all(scene, Moment::Otherwise), prompt)?;
        self.table.log.clear();
        answers::stay_if(says_yes)
    }
}

impl Screen<'_> {
    /// Asks "Sure?" of a costly mistake, if the player wants that. A move that can't be priced goes ahead.
    fn confirm(
        &mut self,
        action: Action,
        decision: &Decision<'_>,
        occasion: &Occasion<'_>,
    ) -> Result<Attempt<bool>, Leave> {
        let coaching = Rc::clone(&self.coaching);
        let has_doubts = coaching.has_doubts(occasion.scene, decision, action, self);
        match stops::report(self, occasion.scene, has_doubts)? {
            Some(true) => self.ask(occasion, SurePrompt::new(action)),
            Some(false) | None => Ok(Attempt::Answer(true)),
        }
    }

    fn welcome(&mut self, scene: &Scene) {
        // A hint and the chart's page both need it, and it may take seconds.
        scene.rule.start_chart();
        if memory::is_anyone_new(&self.accounts, scene) {
            let offer = Line::new(self.locale.say(&words::NEW_HERE), Tone::Advice);
            self.table.log.add([offer], Weight::Fresh);
        }
        self.remember_game(scene);
    }

    /// Puts the scene's game first among the games, and keeps it for next time.
    fn remember_game(&mut self, scene: &Scene) {
        let in_play = RecordKey::of(&scene.rule.chosen);
        self.games.retain(|game| RecordKey::of(game) != in_play);
        self.games.insert(0, scene.rule.chosen.clone());
        memory::save_choices(&self.accounts, scene, &self.coaching);
    }
}
