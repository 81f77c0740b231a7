//! Simulating from a command: with a progress bar, and with Ctrl-C for the result so far.

use super::{Task, words};
use crate::app::cli::{Context, Failure};
use crate::app::system::Console;
use crate::app::text::Line;
use crate::maths::OddsError;
use crate::maths::simulation::GoOn;

impl Context {
    /// Until a run begins there is nothing to show, so a signal ends the program at once.
    pub fn stop_at_once_on_a_signal(&self) -> Result<(), Failure> {
        let last_words = self.locale.say(&words::STOPPED_WITH_NO_RESULT);
        self.signals.end_at_once(last_words);
        self.signals.catch().map_err(Failure::thread)
    }

    /// Plays the trial that bets are chosen on. A part of one is of no use, but a signal lets it
    /// wind up all the same, so that its bar is taken off the screen.
    pub fn trial_run<T>(
        &self,
        play: impl FnOnce(GoOn<'_>) -> Result<T, OddsError>,
    ) -> Result<T, Failure> {
        let outcome = self.until_a_signal(Task::Spread, play);
        if self.signals.status().is_some() {
            // After a signal the program reports no failure, so this one is told here.
            let last_words = self.locale.say(&words::STOPPED_WITH_NO_RESULT);
            Console::complain(&Line::default());
            Console::complain(&Line::plain(last_words));
            return Err(Failure::other(&words::STOPPED_WITH_NO_RESULT));
        }
        Ok(outcome?)
    }

    /// Plays the run that is reported on. A signal only cuts it short.
    pub fn last_run<T>(
        &self,
        play: impl FnOnce(GoOn<'_>) -> Result<T, OddsError>,
    ) -> Result<T, Failure> {
        Ok(self.until_a_signal(Task::Simulation, play)?)
    }

    /// From here on a signal no longer ends the program, but has `play` told not to go on.
    fn until_a_signal<T>(&self, task: Task, play: impl FnOnce(GoOn<'_>) -> T) -> T {
        let signals = &self.signals;
        signals.allow_winding_up();
        self.with_bar(task, |progress| {
            play(&|share| {
                progress(share);
                signals.status().is_none()
            })
        })
    }
}
