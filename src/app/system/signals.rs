//! Requests to stop, turned into a flag that the game can look at between moves.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

#[cfg(unix)]
use signal_hook::consts::{SIGCONT, SIGHUP, SIGQUIT};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use super::terminal;

#[cfg(unix)]
const STOP_SIGNALS: &[i32] = &[SIGINT, SIGTERM, SIGHUP, SIGQUIT];
#[cfg(not(unix))]
const STOP_SIGNALS: &[i32] = &[SIGINT, SIGTERM];

/// How often a wait looks for a signal.
const POLL: Duration = Duration::from_millis(40);
/// How long the program has to wind up, if it is stuck on a full pipe or in a rule.
const GRACE: Duration = Duration::from_secs(3);

/// The signal that has been caught, if any.
#[derive(Clone, Default)]
pub(crate) struct Signals {
    /// The number of the signal, or 0.
    caught: Arc<AtomicUsize>,
    /// Whether the program has gone on after being stopped.
    has_resumed: Arc<AtomicBool>,
    /// While there is nothing to wind up, a signal ends the program at once with these words.
    last_words: Arc<Mutex<Option<String>>>,
}

/// What came of waiting.
pub(crate) enum Waited<T> {
    Got(T),
    TimedOut,
    /// A signal came, or there is no more to wait for.
    Stop,
}

impl Signals {
    /// From now on, signals to stop are noted rather than obeyed at once.
    pub fn catch(&self) -> io::Result<()> {
        for &signal in STOP_SIGNALS {
            if !is_ignored(signal) {
                // A signal that can't be caught simply ends the program.
                flag::register_usize(signal, Arc::clone(&self.caught), signal as usize).ok();
            }
        }
        #[cfg(unix)]
        flag::register(SIGCONT, Arc::clone(&self.has_resumed)).ok();

        let signals = self.clone();
        std::thread::Builder::new().spawn(move || signals.end_if_stuck())?;
        Ok(())
    }

    /// From now on, a signal ends the program at once, with these `words`.
    pub fn end_at_once(&self, words: String) {
        *self.last_words() = Some(words);
    }

    /// From now on, a signal leaves the program time to wind up again.
    pub fn allow_winding_up(&self) {
        *self.last_words() = None;
    }

    /// Whether the program has been stopped and has gone on, since this was last asked.
    pub fn has_resumed(&self) -> bool {
        self.has_resumed.swap(false, SeqCst)
    }

    /// Notes a Ctrl-C that came as a key.
    pub fn interrupt(&self) {
        self.caught.store(SIGINT as usize, SeqCst);
    }

    /// The exit status for the signal that was caught. By custom, it is 128 more than its number.
    pub fn status(&self) -> Option<u8> {
        match self.caught.load(SeqCst) {
            0 => None,
            signal => Some(128 + signal as u8),
        }
    }

    /// Waits for a message or a signal, but for no longer than `patience`.
    pub fn wait<T>(&self, messages: &Receiver<T>, patience: Duration) -> Waited<T> {
        let start = Instant::now();
        while self.status().is_none() {
            let time_left = patience.saturating_sub(start.elapsed());
            match messages.recv_timeout(time_left.min(POLL)) {
                Ok(message) => return Waited::Got(message),
                Err(RecvTimeoutError::Disconnected) => return Waited::Stop,
                Err(RecvTimeoutError::Timeout) => {}
            }
            if start.elapsed() >= patience {
                return Waited::TimedOut;
            }
        }
        Waited::Stop
    }

    /// Waits for `time`, or until a signal comes.
    pub fn sleep(&self, time: Duration) {
        let (_sender, no_messages) = channel::<()>();
        self.wait(&no_messages, time);
    }

    /// Waits for a signal, and ends the program if it doesn't then end by itself.
    fn end_if_stuck(&self) {
        let status = self.wait_for_signal();
        let last_words = self.last_words().clone();
        match last_words {
            Some(words) => _ = writeln!(io::stderr(), "\n{words}"),
            None => std::thread::sleep(GRACE),
        }
        terminal::restore();
        std::process::exit(status.into());
    }

    /// Gives the signal's exit status.
    fn wait_for_signal(&self) -> u8 {
        loop {
            std::thread::sleep(POLL);
            if let Some(status) = self.status() {
                return status;
            }
        }
    }

    fn last_words(&self) -> MutexGuard<'_, Option<String>> {
        // The words are whole even if a thread has panicked with the lock.
        let locked = self.last_words.lock();
        locked.unwrap_or_else(PoisonError::into_inner)
    }
}

/// Whether the program was started with `signal` ignored, as `nohup` does.
fn is_ignored(signal: i32) -> bool {
    match ignored_signals() {
        Some(bits) => bits & (1 << (signal - 1)) != 0,
        // With no way to ask, a hangup is left as it was found unless the output goes to a terminal.
        None => is_hangup(signal) && !io::stdout().is_terminal(),
    }
}

#[cfg(unix)]
fn is_hangup(signal: i32) -> bool {
    signal == SIGHUP
}

#[cfg(not(unix))]
fn is_hangup(_signal: i32) -> bool {
    false
}

/// One bit for each ignored signal. Safe Rust can ask this only of Linux.
fn ignored_signals() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let bits = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(bits.trim(), 16).ok()
}
