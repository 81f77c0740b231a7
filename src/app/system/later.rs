//! Long work on a thread of its own, so that whoever waits for it can show its progress, or give up.

use std::cell::Cell;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, TryRecvError};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use super::progress::{PATIENCE, REDRAW};
use super::{Signals, Stop};
use crate::maths::{OddsError, Progress};

/// Someone who has to wait for work, and shows that in their own way.
pub(crate) trait Waiter {
    /// Returns once the `work` is done, or the player has stopped waiting for it. A waiter with
    /// nothing to show may return `Ok` at once: [`Later::get`] then waits in silence.
    fn wait(&mut self, work: &WorkInProgress) -> Result<(), Interrupted>;
}

/// The wait was given up, as by a key or a signal. The work runs on, unless the program ends.
#[derive(Debug)]
pub(crate) struct Interrupted;

/// Waits only for quick work, and shows nothing.
pub(crate) struct Impatient;

impl Waiter for Impatient {
    fn wait(&mut self, work: &WorkInProgress) -> Result<(), Interrupted> {
        // This gives up at the moment when another waiter would begin to show the wait.
        let no_signals = Signals::default();
        work.follow(&no_signals, |_| Err(Interrupted))
    }
}

/// Waits for as long as it takes, and shows nothing.
#[cfg(test)]
pub(crate) struct Patient;

#[cfg(test)]
impl Waiter for Patient {
    fn wait(&mut self, _work: &WorkInProgress) -> Result<(), Interrupted> {
        Ok(())
    }
}

/// A value that is worked out when it is first needed, unless it has been started ahead of that.
pub(crate) struct Later<T> {
    /// Like a Java `Future`: the first thread to force it does the work, and any other blocks.
    value: Arc<LazyLock<T, Box<dyn FnOnce() -> T + Send>>>,
    is_started: Cell<bool>,
    work: WorkInProgress,
}

/// What a [`Waiter`] sees of the work.
pub(crate) struct WorkInProgress {
    /// The share of it that is done, again and again. The work owns the other end of the channel,
    /// so the channel closes when the work ends.
    reports: Receiver<f64>,
    last_report: Cell<Option<f64>>,
}

/// How a wait is going.
#[derive(Clone, Copy)]
pub(crate) struct WaitSoFar {
    /// How much of the work is done, from 0 to 1. Some work can't tell, such as solving one hand.
    pub share: Option<f64>,
    pub time: Duration,
}

/// Does `work` now, while the `waiter` waits.
pub(crate) fn wait_for<T: Clone + Send + Sync + 'static>(
    waiter: &mut dyn Waiter,
    work: impl FnOnce(Progress<'_>) -> T + Send + 'static,
) -> Result<T, Interrupted> {
    Later::new(work).get(waiter).cloned()
}

impl<T: Send + Sync + 'static> Later<T> {
    pub fn new(work: impl FnOnce(Progress<'_>) -> T + Send + 'static) -> Self {
        let (reporter, reports) = mpsc::channel();
        // A report is lost only if nobody waits any more.
        let report = move |share| _ = reporter.send(share);
        let reporting_work = move || work(&report);
        Self {
            value: Arc::new(LazyLock::new(Box::new(reporting_work))),
            is_started: Cell::new(false),
            work: WorkInProgress {
                reports,
                last_report: Cell::new(None),
            },
        }
    }

    /// Starts the work on a thread of its own. If none can be had, it is done here and now.
    pub fn start(&self) {
        if self.is_started.replace(true) {
            return;
        }
        let value = Arc::clone(&self.value);
        let thread = std::thread::Builder::new().spawn(move || _ = LazyLock::force(&value));
        if thread.is_err() {
            LazyLock::force(&self.value);
        }
    }

    pub fn get(&self, waiter: &mut dyn Waiter) -> Result<&T, Interrupted> {
        self.start();
        if !self.work.has_ended() {
            waiter.wait(&self.work)?;
        }
        // If the work isn't done yet, this waits for it.
        Ok(LazyLock::force(&self.value))
    }
}

impl<T: Send + Sync + 'static> Later<Result<T, OddsError>> {
    /// Like [`get`](Self::get), for work that can fail.
    pub fn try_get(&self, waiter: &mut dyn Waiter) -> Result<&T, Stop> {
        match self.get(waiter)? {
            Ok(value) => Ok(value),
            Err(error) => Err(Stop::Failed(*error)),
        }
    }
}

impl WorkInProgress {
    /// Takes in the reports so far, without waiting for more.
    fn has_ended(&self) -> bool {
        loop {
            match self.reports.try_recv() {
                Ok(share) => self.last_report.set(Some(share)),
                Err(TryRecvError::Empty) => return false,
                Err(TryRecvError::Disconnected) => return true,
            }
        }
    }

    /// Waits for the end of the work or for a signal. Meanwhile `show` is told how it is going, and
    /// may give up too.
    ///
    /// Quick work is neither shown nor given up, so a round that Ctrl-C ends is still accounted for.
    pub fn follow(
        &self,
        signals: &Signals,
        mut show: impl FnMut(WaitSoFar) -> Result<(), Interrupted>,
    ) -> Result<(), Interrupted> {
        let start = Instant::now();
        loop {
            match self.reports.recv_timeout(REDRAW) {
                Ok(share) => self.last_report.set(Some(share)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
            if start.elapsed() < PATIENCE {
                continue;
            }
            if signals.status().is_some() {
                return Err(Interrupted);
            }
            show(WaitSoFar {
                share: self.last_report.get(),
                time: start.elapsed(),
            })?;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Notes the share that it is shown, and then does what the test wants.
    struct TestWaiter<F> {
        signals: Signals,
        shown: Option<f64>,
        then: F,
    }

    impl<F: FnMut(&Signals)> Waiter for TestWaiter<F> {
        fn wait(&mut self, work: &WorkInProgress) -> Result<(), Interrupted> {
            work.follow(&self.signals, |so_far| {
                if so_far.share.is_some() {
                    self.shown = so_far.share;
                    (self.then)(&self.signals);
                }
                Ok(())
            })
        }
    }

    fn waiter<F: FnMut(&Signals)>(then: F) -> TestWaiter<F> {
        TestWaiter {
            signals: Signals::default(),
            shown: None,
            then,
        }
    }

    /// Work that stays half done until it is sent its value.
    fn held_up(value: Receiver<u8>) -> Later<Option<u8>> {
        Later::new(move |progress| {
            progress(0.5);
            value.recv().ok()
        })
    }

    #[test]
    fn slow_work_is_shown_until_its_value_comes() {
        let (sender, value) = mpsc::channel();
        let mut waiter = waiter(|_| _ = sender.send(7));
        assert_eq!(*held_up(value).get(&mut waiter).unwrap(), Some(7));
        assert_eq!(waiter.shown, Some(0.5));
    }

    #[test]
    fn a_signal_ends_the_wait_for_work_that_would_never_end() {
        let (_never_sent, value) = mpsc::channel();
        let mut waiter = waiter(Signals::interrupt);
        assert!(held_up(value).get(&mut waiter).is_err());
    }

    #[test]
    fn work_that_reports_nothing_is_shown_with_no_share() {
        let (_never_sent, value) = mpsc::channel::<u8>();
        let later = Later::new(move |_| value.recv().ok());
        later.start();
        let mut shares = Vec::new();
        let outcome = later.work.follow(&Signals::default(), |so_far| {
            shares.push(so_far.share);
            Err(Interrupted)
        });
        assert!(outcome.is_err());
        assert_eq!(shares, [None]);
    }

    #[test]
    fn nobody_is_asked_to_wait_for_work_that_is_done() {
        struct Unwilling;

        impl Waiter for Unwilling {
            fn wait(&mut self, _work: &WorkInProgress) -> Result<(), Interrupted> {
                Err(Interrupted)
            }
        }

        let later = Later::new(|progress| progress(1.0));
        later.get(&mut waiter(|_| {})).unwrap();
        assert!(later.get(&mut Unwilling).is_ok());
    }

    #[test]
    fn following_work_that_has_ended_succeeds_even_after_a_signal() {
        let mut waiter = waiter(|_| {});
        let later = Later::new(|progress| progress(1.0));
        later.get(&mut waiter).unwrap();
        waiter.signals.interrupt();
        assert!(waiter.wait(&later.work).is_ok());
    }
}
