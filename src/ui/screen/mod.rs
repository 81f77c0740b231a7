//! The full-screen table.

mod drawing;
mod felt;
mod keys;
mod log;
mod pages;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

use std::io;
use std::time::Duration;

use keys::{Keyboard, Press};
use pages::Page;
use terminal::Terminal;
pub(super) use terminal::restore as restore_terminal;
use view::View;

use super::signals::Waited;
use super::{Console, Frontend, Line, News, Question, Reply, Scene, Signals, Words};
use crate::house::HouseRule;
use crate::play::Event;

/// How long each of the dealer's cards takes to turn.
const BEAT: Duration = Duration::from_millis(550);

pub(crate) struct Screen<'a> {
    console: &'a mut Console,
    /// `None` once the terminal has been given back, or has gone away.
    terminal: Option<Terminal>,
    keyboard: Keyboard,
    view: View,
    /// Whether a key has skipped the waits until the next question.
    is_hurried: bool,
    is_quitting: bool,
    /// Whether the last round ended after the player had quit, and so hasn't been seen.
    has_unseen_result: bool,
}

impl<'a> Screen<'a> {
    /// Takes over the terminal. `games` are those that the players can change to.
    pub fn open(
        console: &'a mut Console,
        signals: &Signals,
        words: Words,
        games: Vec<HouseRule>,
    ) -> io::Result<Self> {
        let terminal = Some(Terminal::open(console.has_colour())?);
        let (keyboard, view) = (Keyboard::start(signals)?, View::new(words, games));
        Ok(Self {
            console,
            terminal,
            keyboard,
            view,
            is_hurried: false,
            is_quitting: false,
            has_unseen_result: false,
        })
    }

    fn draw(&mut self, scene: &Scene, question: Option<&Question>) {
        let view = &mut self.view;
        let drawn =
            self.terminal.as_mut().map(|terminal| terminal.draw(|size| view.compose(scene, question, size)));
        self.is_quitting |= !matches!(drawn, Some(Ok(())));
    }

    /// Waits for a key. A resize may have cropped the screen, even if the window is back to its old size.
    fn wait(&mut self, patience: Option<Duration>) -> Waited<Press> {
        let waited = self.keyboard.wait(patience);
        if let (Waited::Got(Press::Resize), Some(terminal)) = (&waited, &mut self.terminal) {
            self.is_quitting |= terminal.wipe().is_err();
        }
        waited
    }

    /// Shows `scene` for a moment, or until a key is pressed.
    fn pause(&mut self, scene: &Scene) {
        while !self.is_hurried && !self.is_quitting {
            self.draw(scene, None);
            match self.wait(Some(BEAT)) {
                Waited::TimedOut => return,
                Waited::Got(Press::Resize) => {}
                Waited::Got(Press::Letter('q')) | Waited::Stop => self.is_quitting = true,
                Waited::Got(_) => self.is_hurried = true,
            }
        }
    }

    /// Gives the terminal back and leaves the summary on it.
    fn close(&mut self, scene: &Scene, goodbye: &News) {
        self.terminal = None;
        if self.has_unseen_result {
            self.console.lines(self.view.log.everything().chain([Line::default()]));
        }
        self.console.lines(self.view.words.narrate(scene, goodbye));
    }
}

impl Frontend for Screen<'_> {
    fn tell(&mut self, scene: &Scene, news: &News) {
        let is_dealers_card =
            matches!(news, News::Event(Event::DealerCard { .. } | Event::HoleCardShown { .. }));
        match news {
            News::Goodbye(_) => return self.close(scene, news),
            News::Standings => self.has_unseen_result = self.is_quitting,
            _ if is_dealers_card && !scene.is_dealing => {
                if let Some(before) = self.view.last_scene.take() {
                    self.pause(&before);
                }
            }
            _ => {}
        }
        self.view.note(scene, news);
    }

    fn ask(&mut self, scene: &Scene, question: &Question) -> Reply {
        if matches!(question, Question::Again { bets_follow: true }) && !self.is_quitting {
            return Reply::Yes;
        }
        self.is_hurried = false;
        self.view.begin(question);
        loop {
            self.draw(scene, Some(question));
            let reply = match (!self.is_quitting).then(|| self.wait(None)) {
                Some(Waited::Got(press)) => self.view.press(press, scene, question),
                _ => Some(Reply::Quit),
            };
            if let Some(reply) = reply {
                self.is_quitting |= matches!(reply, Reply::Quit);
                return reply;
            }
        }
    }
}

impl View {
    /// The reply that a key makes, if any.
    fn press(&mut self, press: Press, scene: &Scene, question: &Question) -> Option<Reply> {
        let is_between_rounds = question.actions().is_none();
        match press {
            Press::Resize => return None,
            Press::Letter('q') => return Some(Reply::Quit),
            _ if self.is_too_small => return None,
            _ if self.page.is_some() => return self.press_on_page(press, scene),
            _ => self.complaint = None,
        }
        match press {
            Press::Letter('t') | Press::Help => self.page = Some(Page::Help(0)),
            Press::Letter('?') if is_between_rounds => self.page = Some(Page::Help(0)),
            Press::Letter('l') => self.page = Some(Page::Log(0)),
            Press::Letter('g') if is_between_rounds => self.page = Some(self.games_page(scene)),
            _ => return self.answer(press, question),
        }
        None
    }

    fn answer(&mut self, press: Press, question: &Question) -> Option<Reply> {
        let typed = match (question, press) {
            (Question::Bet { .. }, Press::Enter) => self.bet.text(),
            (&Question::Bet { min, max, .. }, _) => {
                self.bet.edit(press, min, max);
                return None;
            }
            (Question::Again { .. }, Press::Letter(letter)) if !"yn".contains(letter) => return None,
            (_, Press::Letter(letter)) => letter.to_string(),
            (Question::Again { .. } | Question::Refill { .. }, Press::Enter) => String::new(),
            _ => return None,
        };
        let reply = question.read(&typed);
        self.complaint = reply.as_ref().err().map(|why| self.words.sentence(why));
        self.bet.start_over();
        reply.ok()
    }
}
