//! Requests to stop, turned into a flag that the game can look at between moves.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGINT, SIGTERM};

#[cfg(unix)]
const STOP_SIGNALS: &[i32] = &[SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const STOP_SIGNALS: &[i32] = &[SIGINT, SIGTERM];

const POLL: Duration = Duration::from_millis(40);
/// How long the program has to wind up, if it is stuck on a full pipe or in a rule.
const GRACE: Duration = Duration::from_secs(3);

/// The signal that has been caught, if any.
#[derive(Clone, Default)]
pub(crate) struct Signals(Arc<AtomicUsize>);

/// What came of waiting.
pub(super) enum Waited<T> {
    Got(T),
    TimedOut,
    /// A signal came, or there is no more to wait for.
    Stop,
}

impl Signals {
    /// From now on, signals to stop are noted rather than obeyed at once.
    pub fn catch(&self) {
        for &signal in STOP_SIGNALS {
            // A signal that can't be caught simply ends the program, as it did before.
            signal_hook::flag::register_usize(signal, Arc::clone(&self.0), signal as usize).ok();
        }
        let signals = self.clone();
        std::thread::spawn(move || signals.end_if_stuck());
    }

    /// Notes a Ctrl-C that came as a key.
    pub(super) fn interrupt(&self) {
        self.0.store(SIGINT as usize, SeqCst);
    }

    /// The exit status for the signal that was caught.
    pub fn status(&self) -> Option<u8> {
        Some(self.0.load(SeqCst)).filter(|&signal| signal != 0).map(|signal| 128 + signal as u8)
    }

    /// Waits for a message, a signal, the end of `patience`, or until the messages' source `is_gone`.
    pub(super) fn wait<T>(
        &self,
        messages: &Receiver<T>,
        patience: Option<Duration>,
        is_gone: fn() -> bool,
    ) -> Waited<T> {
        let start = Instant::now();
        while self.status().is_none() {
            match messages.recv_timeout(POLL) {
                Ok(message) => return Waited::Got(message),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) if is_gone() => break,
                Err(RecvTimeoutError::Timeout)
                    if patience.is_some_and(|patience| start.elapsed() >= patience) =>
                {
                    return Waited::TimedOut;
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Waited::Stop
    }

    fn end_if_stuck(&self) -> ! {
        loop {
            std::thread::sleep(5 * POLL);
            if let Some(status) = self.status() {
                std::thread::sleep(GRACE);
                super::screen::restore_terminal();
                std::process::exit(status.into());
            }
        }
    }
}
