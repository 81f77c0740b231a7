//! Sends the objects, and reads the answers.

use std::rc::Rc;

use serde_json::{Value, json};

use super::pieces::{event, merged};
use super::{events, questions};
use crate::app::frontend::answers::{self, Reading};
use crate::app::frontend::{Setup, hints};
use crate::app::reports::Printable;
use crate::app::session::{
    BetQuestion, Decision, Frontend, Leave, News, NextRound, Pause, RefillQuestion, Scene,
};
use crate::app::system::{Console, Input, Interrupted, Pasting, Waiter, WorkInProgress};
use crate::app::teach::{Attempt, Coaching};
use crate::app::text::Locale;
use crate::app::text::json::count_json;
use crate::model::Chips;
use crate::rule::Action;

pub(crate) struct JsonFrontend<'a> {
    console: &'a mut Console,
    input: Input,
    coaching: Rc<Coaching>,
    /// For a progress bar, which is shown to a person and is no part of the JSON.
    bar_locale: Locale,
}

impl<'a> JsonFrontend<'a> {
    pub fn new(input: Input, setup: Setup<'a>) -> Self {
        Self {
            console: setup.console,
            input,
            coaching: setup.coaching,
            bar_locale: setup.locale,
        }
    }

    /// Sends the question that has these `fields`, until there is a line that can be `read` as its answer.
    fn ask<T>(
        &mut self,
        scene: &Scene,
        fields: Value,
        read: impl Fn(&str) -> Reading<T>,
    ) -> Result<T, Leave> {
        let mut question = merged(json!({ "type": "question" }), fields);
        if let Some(count) = self.coaching.shown_count(scene) {
            question["count"] =
                json!({ "running": count_json(count.running), "true": count.true_count });
        }
        loop {
            self.console.json(&question);
            if self.console.is_closed() {
                return Err(Leave::Home);
            }
            let mut line = self.input.line(Pasting::Refused);
            if let Some(Ok(text)) = &mut line {
                *text = answer_in(text);
            }
            match answers::in_line(line, &read)? {
                Ok(answer) => return Ok(answer),
                Err(why) => self
                    .console
                    .json(&json!({ "type": "error", "error": Locale::ENGLISH.say(&why) })),
            }
        }
    }

    fn ask_to_stay(&mut self, scene: &Scene) -> Result<(), Leave> {
        answers::stay_if(self.ask(scene, questions::again(), answers::yes_or_no)?)
    }
}

impl Waiter for JsonFrontend<'_> {
    fn wait(&mut self, work: &WorkInProgress) -> Result<(), Interrupted> {
        self.input.show_until_done(work, self.bar_locale)
    }
}

impl Frontend for JsonFrontend<'_> {
    fn show(&mut self, scene: &Scene, news: &News<'_>) {
        if let Some(fields) = events::of_news(scene, news) {
            self.console.json(&event(fields));
        }
    }

    fn ask_bet(&mut self, scene: &Scene, question: &BetQuestion) -> Result<Chips, Leave> {
        self.ask(scene, questions::bet(scene, question), |typed| {
            answers::bet(typed, question)
        })
    }

    fn ask_move(&mut self, scene: &Scene, decision: &Decision<'_>) -> Result<Action, Leave> {
        let coaching = Rc::clone(&self.coaching);
        let read = |typed: &str| answers::a_move(typed, scene, decision);
        loop {
            if let Attempt::Answer(action) =
                self.ask(scene, questions::decision(scene, decision), read)?
            {
                return Ok(action);
            }
            if let Some(hint) = hints::asked_for(self, &coaching, scene, decision)? {
                self.console.json(&event(hint.json()));
            }
        }
    }

    fn ask_refill(&mut self, scene: &Scene, question: &RefillQuestion) -> Result<bool, Leave> {
        self.ask(scene, questions::refill(question), answers::yes_or_no)
    }

    fn ask_again(&mut self, scene: &Scene, _next: NextRound) -> Result<(), Leave> {
        self.ask_to_stay(scene)
    }

    fn ask_go_on(&mut self, scene: &Scene, _pause: Pause) -> Result<(), Leave> {
        self.ask_to_stay(scene)
    }
}

/// An answer may be bare, a JSON string, or `{"answer": …}`.
fn answer_in(line: &str) -> String {
    let value: Value = serde_json::from_str(line).unwrap_or_default();
    if let Value::String(answer) = value {
        return answer;
    }
    match value.get("answer") {
        Some(Value::String(answer)) => answer.clone(),
        Some(Value::Number(answer)) => answer.to_string(),
        _ => line.to_owned(),
    }
}
