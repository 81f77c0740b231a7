//! Simulating from a command: with a progress bar, and with Ctrl-C for the result so far.

use std::num::NonZeroUsize;

use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure};
use crate::language::say;
use crate::maths::simulation::{GoOn, Setup, Simulator};

impl Context {
    /// Until the last run begins there is nothing to show, so a signal ends the program at once.
    pub fn stop_at_once_on_a_signal(&self) -> Result<(), Failure> {
        self.signals.end_at_once(Some(say!(
            self.locale.language,
            "Stopped before there was a result.",
            "결과가 나오기 전에 멈췄습니다."
        )));
        self.signals.catch().map_err(Failure::thread)
    }

    pub fn simulator<'a>(
        &self,
        setup: Setup<'a>,
        threads: Option<NonZeroUsize>,
    ) -> Result<Simulator<'a>, Failure> {
        Ok(self.with_bar(Task::Simulator, |_| Simulator::new(setup, threads))?)
    }

    /// Plays the trial that bets are chosen on.
    pub fn trial_run<T>(&self, play: impl FnOnce(GoOn<'_>) -> T) -> T {
        self.with_bar(Task::Spread, |progress| {
            play(&|share| {
                progress(share);
                true
            })
        })
    }

    /// Plays the run that is reported on. A signal only cuts it short.
    pub fn last_run<T>(&self, play: impl FnOnce(GoOn<'_>) -> T) -> T {
        let signals = &self.signals;
        signals.end_at_once(None);
        self.with_bar(Task::Simulation, |progress| {
            play(&|share| {
                progress(share);
                signals.status().is_none()
            })
        })
    }
}
