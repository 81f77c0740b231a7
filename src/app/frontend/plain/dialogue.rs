//! Plain mode's way of asking: a prompt, a line in reply, and the prompt again if that won't do.

use std::io::{self, IsTerminal};
use std::rc::Rc;

use crate::app::frontend::answers::{self, Reading};
use crate::app::frontend::words::questions;
use crate::app::frontend::{Setup, key_labels};
use crate::app::session::{Decision, Leave, Scene};
use crate::app::system::{
    Console, Input, Interrupted, Pasting, TypedLine, Waiter, WorkInProgress, terminal,
};
use crate::app::teach::{Attempt, Coaching};
use crate::app::text::{Line, Locale, Tone};
use crate::rule::Action;

pub(crate) struct Plain<'a> {
    pub(super) console: &'a mut Console,
    pub(super) input: Input,
    pub(super) locale: Locale,
    pub(super) coaching: Rc<Coaching>,
    /// Whether the terminal takes escape codes, and so can be cleared for each round.
    pub(super) is_rich: bool,
    /// Whether a person types each answer after its prompt, and so ends that line.
    pub(super) is_interactive: bool,
}

impl<'a> Plain<'a> {
    pub fn new(input: Input, setup: Setup<'a>) -> Self {
        let is_rich = terminal::takes_escape_codes();
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        if is_rich && is_interactive {
            terminal::mark_pastes();
        }
        Self {
            console: setup.console,
            input,
            locale: setup.locale,
            coaching: setup.coaching,
            is_rich,
            is_interactive,
        }
    }

    /// Puts the `question` until there is a line that can be `read` as its answer.
    pub(super) fn ask<T>(
        &mut self,
        question: Line,
        pasting: Pasting,
        read: impl Fn(&str) -> Reading<T>,
    ) -> Result<T, Leave> {
        let prompt = question.then(" >", Tone::Plain);
        loop {
            match answers::in_line(self.line_after(&prompt, pasting), &read)? {
                Ok(answer) => return Ok(answer),
                Err(why) => self
                    .console
                    .line(Line::new(self.locale.sentence(&why), Tone::Bad)),
            }
        }
    }

    pub(super) fn ask_yes_or_no(&mut self, question: String) -> Result<bool, Leave> {
        let question = Line::plain(question).then(" [Y/n]", Tone::Strong);
        self.ask(question, Pasting::Refused, answers::yes_or_no)
    }

    pub(super) fn ask_move_or_hint(
        &mut self,
        scene: &Scene,
        decision: &Decision<'_>,
    ) -> Result<Attempt<Action>, Leave> {
        let mut parts = vec![Line::plain(questions::decision(
            self.locale,
            scene,
            decision,
        ))];
        parts.extend(key_labels::for_moves(
            scene.vocabulary.offered(decision.actions()),
            self.locale,
        ));
        let read = |typed: &str| answers::a_move(typed, scene, decision);
        self.ask(Line::joined(parts, " "), Pasting::Refused, read)
    }

    /// `None` at the end of the input, and once nobody reads the output.
    fn line_after(&mut self, prompt: &Line, pasting: Pasting) -> Option<TypedLine> {
        if self.is_interactive {
            self.console.prompt(prompt);
        } else {
            self.console.line(prompt.clone());
        }
        if self.console.is_closed() {
            return None;
        }
        let line = self.input.line(pasting);
        if line.is_none() && self.is_interactive {
            // Nobody has pressed Enter to end the prompt's line.
            self.console.line(Line::default());
        }
        line
    }
}

impl Waiter for Plain<'_> {
    fn wait(&mut self, work: &WorkInProgress) -> Result<(), Interrupted> {
        self.input.show_until_done(work, self.locale)
    }
}

impl Drop for Plain<'_> {
    fn drop(&mut self) {
        terminal::restore();
    }
}
