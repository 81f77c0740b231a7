//! A front end whose moves are written down beforehand.

use super::RoundReport;
use crate::app::frontend::answers::{self, Reading};
use crate::app::frontend::transcript::transcribe;
use crate::app::frontend::words::replay as words;
use crate::app::session::{
    BetQuestion, Decision, Frontend, Leave, News, NextRound, Pause, RefillQuestion, Scene,
};
use crate::app::system::{Interrupted, Waiter, WorkInProgress};
use crate::app::text::typed::answer::Answer;
use crate::app::text::{Line, Locale};
use crate::game::Event;
use crate::language::{Phrase, Text};
use crate::model::Chips;
use crate::rule::Action;

/// Plays one round, and checks that it was given enough cards, and just enough moves.
pub(crate) struct Script<'a> {
    locale: Locale,
    moves: Vec<&'a str>,
    moves_made: usize,
    cards_given: usize,
    cards_dealt: usize,
    transcript: Vec<Line>,
    messages: Vec<String>,
    /// The table once the round has been paid.
    last_scene: Option<Scene>,
    /// The first thing that went wrong.
    fault: Option<Text>,
}

impl<'a> Script<'a> {
    pub fn new(moves: Vec<&'a str>, cards_given: usize, locale: Locale) -> Self {
        Self {
            locale,
            moves,
            moves_made: 0,
            cards_given,
            cards_dealt: 0,
            transcript: Vec::new(),
            messages: Vec::new(),
            last_scene: None,
            fault: None,
        }
    }

    /// How the round went, or why the script didn't fit it.
    pub fn finish(self) -> Result<RoundReport, Text> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        if self.moves_made < self.moves.len() {
            return Err(words::moves_left_over(
                self.moves_made + 1,
                &self.moves[self.moves_made..],
            ));
        }
        let Some(scene) = self.last_scene else {
            return Err(Text::of(&words::NO_ROUND));
        };
        Ok(RoundReport {
            transcript: self
                .transcript
                .into_iter()
                .skip_while(Line::is_empty)
                .collect(),
            seat: scene.seats[0].clone(),
            dealer: scene.dealer,
            messages: self.messages,
        })
    }

    fn next_move(&mut self, scene: &Scene, decision: &Decision<'_>) -> Reading<Action> {
        let typed = self.moves.get(self.moves_made);
        self.moves_made += 1;
        let Some(typed) = typed else {
            return Err(words::too_few_moves(decision.actions()));
        };
        match Answer::read(typed).action(decision.actions()) {
            Some(action) => answers::if_legal(action, scene, decision),
            None => Err(words::not_a_move(typed, decision.actions())),
        }
    }

    fn count_card(&mut self, taker: Phrase) {
        self.cards_dealt += 1;
        if self.cards_dealt > self.cards_given && self.fault.is_none() {
            self.fault = Some(words::too_few_cards(
                taker,
                self.cards_dealt,
                self.cards_given,
            ));
        }
    }
}

/// A replay has no coach and no bots, so there is nothing to wait for.
impl Waiter for Script<'_> {
    fn wait(&mut self, _work: &WorkInProgress) -> Result<(), Interrupted> {
        Ok(())
    }
}

impl Frontend for Script<'_> {
    fn show(&mut self, scene: &Scene, news: &News<'_>) {
        match *news {
            // The cards are the ones that were given, so the shuffle means nothing.
            News::Event(Event::Shuffled) => return,
            News::Event(Event::PlayerCard { .. }) => self.count_card(words::THE_PLAYER),
            News::Event(Event::DealerCard { .. } | Event::HoleCardDealt) => {
                self.count_card(words::THE_DEALER)
            }
            News::Result(_, message) => self.messages.push(message.to_owned()),
            News::Standings => self.last_scene = Some(scene.clone()),
            _ => {}
        }
        self.transcript.extend(transcribe(scene, news, self.locale));
    }

    fn ask_bet(&mut self, _scene: &Scene, question: &BetQuestion) -> Result<Chips, Leave> {
        Ok(question.usual)
    }

    fn ask_move(&mut self, scene: &Scene, decision: &Decision<'_>) -> Result<Action, Leave> {
        if self.fault.is_none() {
            match self.next_move(scene, decision) {
                Ok(action) => return Ok(action),
                Err(why) => {
                    self.fault = Some(words::at_move(self.moves_made, scene, decision.place, &why))
                }
            }
        }
        Err(Leave::Home)
    }

    fn ask_refill(&mut self, _scene: &Scene, _question: &RefillQuestion) -> Result<bool, Leave> {
        Err(Leave::Home)
    }

    fn ask_again(&mut self, _scene: &Scene, _next: NextRound) -> Result<(), Leave> {
        Err(Leave::Home)
    }

    fn ask_go_on(&mut self, _scene: &Scene, _pause: Pause) -> Result<(), Leave> {
        Err(Leave::Home)
    }
}
