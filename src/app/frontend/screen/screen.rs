//! The screen's ways of passing time: asking a question, pausing, holding for a key, and waiting for a slow sum.
//!
//! [`Screen`] has more methods in `game.rs`, `classroom.rs` and `deeds.rs`, which are all built on these.

use std::rc::Rc;
use std::time::Duration;

use super::commands::Occasion;
use super::layers::{Effect, Layer, Page, Shortcuts, Stack};
use super::pacing::Pacing;
use super::table::TableView;
use super::window::{Painter, Press, Window};
use super::words;
use crate::app::frontend::key_labels;
use crate::app::records::Accounts;
use crate::app::rulebook::ChosenRule;
use crate::app::session::Leave;
use crate::app::system::terminal::Size;
use crate::app::system::{Impatient, Interrupted, WaitSoFar, Waited, Waiter, WorkInProgress};
use crate::app::teach::Coaching;
use crate::app::text::{Line, Locale};
use crate::language::Phrase;

/// No layer is drawn in a smaller one, so each can count on this many rows and columns.
const SMALLEST_WINDOW: Size = Size {
    width: 40,
    height: 16,
};

pub(crate) struct Screen<'a> {
    window: Box<dyn Window + 'a>,
    pub(super) table: TableView,
    pub(super) locale: Locale,
    pub(super) coaching: Rc<Coaching>,
    pub(super) accounts: Accounts,
    /// The game in play, and then those that the players can change to.
    pub(super) games: Vec<ChosenRule>,
    /// Gives the seed for each drill that is opened at the table.
    pub(super) seed_for_a_drill: fn() -> u64,
    pub(super) pacing: Pacing,
    /// A drill's page, which opens by itself over the next question.
    pub(super) next_page: Option<Page>,
    /// Whether the log ends with something that the player left too soon to see.
    has_unseen_lines: bool,
}

impl<'a> Screen<'a> {
    pub fn new(
        window: Box<dyn Window + 'a>,
        locale: Locale,
        coaching: Rc<Coaching>,
        accounts: Accounts,
        games: Vec<ChosenRule>,
        seed_for_a_drill: fn() -> u64,
    ) -> Self {
        Self {
            window,
            table: TableView::new(locale, Rc::clone(&coaching)),
            locale,
            coaching,
            accounts,
            games,
            seed_for_a_drill,
            pacing: Pacing::default(),
            next_page: None,
            has_unseen_lines: false,
        }
    }

    /// Takes keys until the `prompt` has its answer, or the player leaves.
    pub(super) fn ask<A>(
        &mut self,
        occasion: &Occasion<'_>,
        prompt: impl Layer<A>,
    ) -> Result<A, Leave> {
        let mut stack = Stack::new(self.locale);
        stack.push(Shortcuts::new(occasion));
        stack.push(prompt);
        if let Some(page) = self.next_page.take() {
            stack.push(page.on_the_way());
        }
        self.table.await_answer(occasion.scene);

        let answer = self.take_keys(&mut stack, occasion);
        self.table.note_answer();
        if matches!(answer, Err(Leave::Home)) {
            self.pacing.start_leaving();
        }
        answer
    }

    /// Shows the table for a `time`, which any key cuts short.
    pub(super) fn pause(&mut self, time: Duration) {
        if !self.pacing.wants_pauses() {
            return;
        }
        let note = Line::plain(self.locale.say(&words::ANY_KEY_SKIPS));
        match self.show_table(vec![Line::default(), note, Line::default()], time) {
            Waited::TimedOut => {}
            Waited::Got(press) if !press.is_quit() => self.pacing.skip_pauses(press),
            Waited::Got(_) | Waited::Stop => self.pacing.ask_to_leave(),
        }
    }

    /// Shows the table, with this `note` under it, until a key comes.
    pub(super) fn hold(&mut self, note: Phrase) -> Result<(), Leave> {
        let footer = vec![
            Line::default(),
            Line::plain(self.locale.say(&note)),
            Line::default(),
        ];
        loop {
            let mut painter = |size| self.table.draw(&footer, size);
            match show(self.window.as_mut(), &mut painter, None, self.locale) {
                Waited::Got(Press::Other) => {}
                Waited::Got(press) if !press.is_quit() => return Ok(()),
                _ => {
                    self.pacing.start_leaving();
                    return Err(Leave::Home);
                }
            }
        }
    }

    /// What has just been logged is left on the terminal at the end, if the player has already gone.
    pub(super) fn note_last_words(&mut self) {
        self.has_unseen_lines = self.pacing.is_leaving() || self.window.is_gone();
    }

    /// The player has left only a lesson or a drill, and is back at the table.
    pub(super) fn forget_leaving(&mut self) {
        self.pacing = Pacing::default();
        self.has_unseen_lines = false;
    }

    fn take_keys<A>(
        &mut self,
        stack: &mut Stack<'_, A>,
        occasion: &Occasion<'_>,
    ) -> Result<A, Leave> {
        if self.pacing.wants_to_leave() {
            return Err(Leave::Home);
        }
        self.pacing = Pacing::default();
        loop {
            let mut painter = |size| stack.draw(&self.table, size);
            let Waited::Got(press) = show(self.window.as_mut(), &mut painter, None, self.locale)
            else {
                return Err(Leave::Home);
            };
            match stack.press(&press) {
                Some(Effect::Answer(answer)) => return Ok(answer),
                Some(Effect::Do(deed)) => self.carry_out(deed, occasion, stack)?,
                None => {}
            }
        }
    }

    /// Draws a slow wait, and looks for a `q`. Any other key is dropped, or it would answer a
    /// question that the player has not yet seen.
    fn show_wait(&mut self, so_far: WaitSoFar) -> Result<(), Interrupted> {
        let progress = Line::plain(self.locale.say(&so_far));
        let footer = vec![
            Line::default(),
            progress,
            key_labels::offer('q', &words::QUIT, self.locale),
        ];
        loop {
            match self.show_table(footer.clone(), Duration::ZERO) {
                Waited::TimedOut => return Ok(()),
                Waited::Got(press) if !press.is_quit() => {}
                Waited::Got(_) | Waited::Stop => return Err(Interrupted),
            }
        }
    }

    fn show_table(&mut self, footer: Vec<Line>, time: Duration) -> Waited<Press> {
        let mut painter = |size| self.table.draw(&footer, size);
        show(self.window.as_mut(), &mut painter, Some(time), self.locale)
    }
}

impl Waiter for Screen<'_> {
    fn wait(&mut self, work: &WorkInProgress) -> Result<(), Interrupted> {
        // Whoever has quit is kept only for quick work.
        let outcome = if self.pacing.is_leaving() {
            Impatient.wait(work)
        } else {
            work.follow(&self.window.signals(), |so_far| self.show_wait(so_far))
        };
        if outcome.is_err() {
            self.pacing.start_leaving();
        }
        outcome
    }
}

impl Drop for Screen<'_> {
    fn drop(&mut self) {
        let mut last_words = Vec::new();
        if self.has_unseen_lines {
            last_words = self.table.log.since_the_last_answer();
            last_words.push(Line::default());
        }
        self.window.close(last_words);
    }
}

/// Shows the `painter`'s work in the `window`. One that is too small says so instead, and there no
/// key but `q` means anything, since the player can't see what it would do.
fn show(
    window: &mut dyn Window,
    painter: Painter<'_>,
    time: Option<Duration>,
    locale: Locale,
) -> Waited<Press> {
    let mut is_too_small = false;
    let mut careful_painter = |size: Size| {
        is_too_small = size.width < SMALLEST_WINDOW.width || size.height < SMALLEST_WINDOW.height;
        if is_too_small {
            // A Korean letter takes two columns.
            Line::plain(words::needs_window(locale, SMALLEST_WINDOW)).wrapped(size.width.max(2))
        } else {
            painter(size)
        }
    };
    match window.show(&mut careful_painter, time) {
        Waited::Got(press) if is_too_small && !press.is_quit() => Waited::Got(Press::Other),
        waited => waited,
    }
}
