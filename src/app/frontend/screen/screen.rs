//! The front end for a terminal: when to draw, how long to wait, and when to give the terminal back.

use std::io;
use std::time::{Duration, Instant};

use super::keys::{Keyboard, Press};
use super::view::View;
use crate::app::rulebook::ChosenRule;
use crate::app::session::frontend::{Frontend, News, Question, Reply};
use crate::app::session::scene::{Purpose, Scene};
use crate::app::system::terminal::Terminal;
use crate::app::system::{
    Console, Interrupted, Signals, WaitSoFar, Waited, Waiter, WorkInProgress,
};
use crate::app::text::{Line, Locale, Paint};
use crate::game::Event;

/// The wait before each card of the deal, each move of a bot, and each card of the dealer's.
const DEAL: Duration = Duration::from_millis(140);
const BOT: Duration = Duration::from_millis(300);
const DEALER: Duration = Duration::from_millis(500);
/// How often the window is measured. The terminal's own report of a resize can be held up.
const MEASURE: Duration = Duration::from_millis(100);

pub(crate) struct Screen<'a> {
    console: &'a mut Console,
    /// `None` once the terminal has been given back, or has gone away.
    terminal: Option<Terminal>,
    keyboard: Keyboard,
    view: View,
    /// The table as it was before the latest news.
    before: Scene,
    /// Whether a key has skipped the waits until the next question, and that key if it began a bet.
    is_hurried: bool,
    typed_ahead: Option<Press>,
    /// Whether a `q` during a pause is still to be acted on, by the next question or slow wait.
    wants_out: bool,
    /// Whether the last question or wait was ended by quitting.
    has_quit: bool,
    /// Whether there are last words to leave on the terminal that the player hasn't seen.
    has_unseen: bool,
}

impl<'a> Screen<'a> {
    /// Takes over the terminal. `games` are those that the players can change to, the first being in play.
    pub fn open(
        console: &'a mut Console,
        signals: &Signals,
        words: Locale,
        games: Vec<ChosenRule>,
    ) -> io::Result<Self> {
        let terminal = Some(Terminal::open(console.paint(Paint::Effects))?);
        let (keyboard, view, before) = (
            Keyboard::start(signals)?,
            View::new(words, games),
            Scene::default(),
        );
        Ok(Self {
            console,
            terminal,
            keyboard,
            view,
            before,
            is_hurried: false,
            typed_ahead: None,
            wants_out: false,
            has_quit: false,
            has_unseen: false,
        })
    }

    fn draw(&mut self, scene: &Scene, question: Option<&Question>) {
        let view = &mut self.view;
        self.terminal.take_if(|terminal| {
            terminal
                .draw(|size| view.compose(scene, question, size))
                .is_err()
        });
    }

    /// Shows `scene` until a key is pressed, or for `time`.
    fn show(
        &mut self,
        scene: &Scene,
        question: Option<&Question>,
        time: Option<Duration>,
    ) -> Waited<Press> {
        let start = Instant::now();
        self.draw(scene, question);
        while let Some(terminal) = &mut self.terminal {
            let left = time.map_or(MEASURE, |time| {
                time.saturating_sub(start.elapsed()).min(MEASURE)
            });
            let mended = match self.keyboard.wait(left) {
                Waited::Got(Press::Suspend) => terminal.suspend(),
                // A resize may have cropped the screen, even if the window is back to its old size.
                Waited::Got(Press::Redraw) => Ok(()),
                Waited::TimedOut if self.keyboard.signals.has_resumed() => terminal.take(),
                Waited::TimedOut if terminal.is_resized() => Ok(()),
                Waited::TimedOut if time.is_none_or(|time| start.elapsed() < time) => continue,
                waited => return waited,
            };
            terminal.wipe();
            self.terminal.take_if(|_| mended.is_err());
            self.draw(scene, question);
        }
        Waited::Stop
    }

    fn pause(&mut self, scene: &Scene, time: Duration) {
        if self.is_hurried || self.wants_out {
            return;
        }
        match self.show(scene, None, Some(time)) {
            Waited::TimedOut => {}
            Waited::Got(press) if press.key() != Some('q') => {
                self.is_hurried = self.view.flash.is_none();
                self.typed_ahead = Some(press).filter(Press::begins_a_number);
            }
            _ => self.wants_out = true,
        }
    }

    /// Draws a slow wait, and looks for a `q`. Any other key is dropped, or it would answer a
    /// question that the player has not yet seen.
    fn show_wait(&mut self, so_far: WaitSoFar) -> Result<(), Interrupted> {
        // A `q` that was pressed during an earlier pause counts too.
        if std::mem::take(&mut self.wants_out) {
            return Err(Interrupted);
        }
        self.view.wait = Some(so_far);
        let scene = self.before.clone();
        loop {
            match self.show(&scene, None, Some(Duration::ZERO)) {
                Waited::TimedOut => return Ok(()),
                Waited::Got(press) if press.key() != Some('q') => {}
                Waited::Got(_) | Waited::Stop => return Err(Interrupted),
            }
        }
    }

    /// Gives the terminal back, and leaves on it whatever happened after the player quit.
    fn close(&mut self) {
        self.terminal = None;
        if std::mem::take(&mut self.has_unseen) {
            self.console
                .lines(self.view.log.unseen().chain([Line::default()]));
        }
    }
}

impl Drop for Screen<'_> {
    fn drop(&mut self) {
        self.close();
    }
}

impl Waiter for Screen<'_> {
    fn wait(&mut self, work: &WorkInProgress) -> Result<(), Interrupted> {
        let signals = self.keyboard.signals.clone();
        let outcome = work.follow(&signals, |so_far| self.show_wait(so_far));
        self.view.wait = None;
        if outcome.is_err() {
            self.has_quit = true;
            self.is_hurried = true;
        }
        outcome
    }
}

impl Frontend for Screen<'_> {
    fn tell(&mut self, scene: &Scene, news: &News) {
        if let Some(time) = wait_before(scene, news) {
            let before = std::mem::take(&mut self.before);
            self.pause(&before, time);
        }
        self.view.note(scene, news);
        self.before = scene.clone();
        match news {
            News::Goodbye(_) => {
                self.close();
                self.console.lines(self.view.words.narrate(scene, news, 0));
            }
            News::Standings | News::Remarks(_) => {
                self.has_unseen = self.has_quit || self.wants_out || self.terminal.is_none()
            }
            News::Welcome => (self.has_quit, self.has_unseen) = (false, false),
            News::Flash(_, time) => self.pause(scene, *time),
            _ => {}
        }
    }

    fn ask(&mut self, scene: &Scene, question: &Question) -> Reply {
        if matches!(question, Question::Again { bets_follow: true }) && !self.wants_out {
            return Reply::Yes;
        }
        self.view.begin(question);
        let mut ahead = self
            .typed_ahead
            .take()
            .filter(|_| matches!(question, Question::Bet { .. }));
        let reply = loop {
            let waited = if std::mem::take(&mut self.wants_out) {
                Waited::Stop
            } else {
                ahead
                    .take()
                    .map_or_else(|| self.show(scene, Some(question), None), Waited::Got)
            };
            let Waited::Got(press) = waited else {
                break Reply::Quit;
            };
            if let Some(reply) = self.view.press(&press, scene, question) {
                break reply;
            }
        };
        self.has_quit = matches!(reply, Reply::Quit);
        self.is_hurried = self.has_quit;
        reply
    }
}

fn wait_before(scene: &Scene, news: &News) -> Option<Duration> {
    match *news {
        News::Event(Event::PlayerCard { .. } | Event::DealerCard { .. } | Event::HoleCardDealt)
            if scene.is_dealing =>
        {
            Some(DEAL)
        }
        News::Event(Event::DealerCard { .. } | Event::HoleCardShown { .. }) => Some(DEALER),
        News::Event(Event::Acted { place, .. })
            if scene.seats[place.seat].is_bot && scene.purpose == Purpose::Play =>
        {
            Some(BOT)
        }
        _ => None,
    }
}
