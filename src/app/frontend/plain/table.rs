//! A game or a lesson in plain mode.

use std::rc::Rc;

use super::Plain;
use crate::app::frontend::transcript::transcribe;
use crate::app::frontend::tray::tray;
use crate::app::frontend::words::{headings, questions};
use crate::app::frontend::{answers, hints};
use crate::app::reports::{PAGE_WIDTH, Printable};
use crate::app::rulebook::about_side_bet;
use crate::app::session::{
    BetQuestion, Decision, Frontend, Leave, News, NextRound, Pause, RefillQuestion, Scene,
};
use crate::app::system::{Console, Pasting, terminal};
use crate::app::teach::Attempt;
use crate::app::text::{Line, Tone};
use crate::model::Chips;
use crate::rule::Action;

impl Frontend for Plain<'_> {
    fn show(&mut self, scene: &Scene, news: &News<'_>) {
        match *news {
            News::Welcome if scene.is_drill() => self.show_drill_heading(scene),
            // A terminal that is cleared for each round gets the heading with each.
            News::Welcome if !self.is_rich => self.show_heading(scene),
            News::NewRound => self.begin_round(scene),
            News::Notice(notice) => Console::complain(&Line::plain(self.locale.sentence(notice))),
            _ => self.console.lines(transcribe(scene, news, self.locale)),
        }
    }

    fn ask_bet(&mut self, scene: &Scene, question: &BetQuestion) -> Result<Chips, Leave> {
        self.show_count(scene);
        let usual = format!(" [{}]", question.usual);
        let prompt =
            Line::plain(questions::bet(self.locale, scene, question)).then(usual, Tone::Strong);
        self.ask(prompt, Pasting::Allowed, |typed| {
            answers::bet(typed, question)
        })
    }

    fn ask_move(&mut self, scene: &Scene, decision: &Decision<'_>) -> Result<Action, Leave> {
        let coaching = Rc::clone(&self.coaching);
        if let Some(hint) = hints::unasked(self, &coaching, scene, decision)? {
            self.console.line(hint.advice(self.locale));
        }
        loop {
            self.show_count(scene);
            if let Attempt::Answer(action) = self.ask_move_or_hint(scene, decision)? {
                return Ok(action);
            }
            if let Some(hint) = hints::asked_for(self, &coaching, scene, decision)? {
                self.console.lines(hint.lines(self.locale));
            }
        }
    }

    fn ask_refill(&mut self, scene: &Scene, question: &RefillQuestion) -> Result<bool, Leave> {
        self.ask_yes_or_no(questions::refill(self.locale, scene, question))
    }

    fn ask_again(&mut self, _scene: &Scene, _next: NextRound) -> Result<(), Leave> {
        answers::stay_if(self.ask_yes_or_no(self.locale.say(&questions::PLAY_AGAIN))?)
    }

    fn ask_go_on(&mut self, _scene: &Scene, pause: Pause) -> Result<(), Leave> {
        match pause {
            Pause::BetweenSteps => {
                answers::stay_if(self.ask_yes_or_no(self.locale.say(&questions::GO_ON))?)
            }
            // The lines stay in view.
            Pause::ToRead => Ok(()),
        }
    }
}

impl Plain<'_> {
    fn show_heading(&mut self, scene: &Scene) {
        let locale = self.locale;
        let card = &scene.rule.rule_card;
        let title = Line::new(headings::game(locale, card), Tone::Strong);
        let mut lines = vec![title.then(card.subtitle(), Tone::Plain)];
        // A lesson comes to the rules one by one.
        if !scene.is_lesson() {
            lines.push(rules_in_a_line(scene));
        }
        for odds in scene.side_bet_odds.iter() {
            lines.push(Line::plain(about_side_bet(locale.language, odds) + "."));
        }
        if !scene.is_exam() {
            lines.push(Line::plain(locale.say(&headings::HOW_TO_PLAY)));
        }
        self.console.lines(lines);
    }

    fn show_drill_heading(&mut self, scene: &Scene) {
        let title = Line::new(
            headings::training(self.locale, &scene.rule.rule_card),
            Tone::Strong,
        );
        self.console.lines([title, rules_in_a_line(scene)]);
    }

    fn begin_round(&mut self, scene: &Scene) {
        if self.is_rich {
            terminal::clear();
            self.show_heading(scene);
        }
        let title = match scene.purpose.title() {
            Some(title) => title.to_owned(),
            None => headings::round(self.locale, scene.round),
        };
        let title = Line::new(format!("--- {title} ---"), Tone::Strong);
        self.console.lines([Line::default(), title]);
    }

    /// As much of it as the table gives away: the figure itself, or only the tray.
    pub(super) fn show_count(&mut self, scene: &Scene) {
        self.console.lines(tray(scene, self.locale, PAGE_WIDTH));
        if let Some(count) = self.coaching.shown_count(scene) {
            self.console
                .line(Line::new(self.locale.say(&count), Tone::Cool));
        }
    }
}

fn rules_in_a_line(scene: &Scene) -> Line {
    Line::plain(scene.rule.rule_card.summary() + ".")
}
