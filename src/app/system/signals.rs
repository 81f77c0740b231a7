//! Requests to stop, turned into a flag that the game can look at between moves.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGINT, SIGTERM};

use super::terminal;

#[cfg(unix)]
const STOP_SIGNALS: &[i32] = &[SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const STOP_SIGNALS: &[i32] = &[SIGINT, SIGTERM];

const POLL: Duration = Duration::from_millis(40);
/// How long the program has to wind up, if it is stuck on a full pipe or in a rule.
const GRACE: Duration = Duration::from_secs(3);

/// The signal that has been caught, if any.
#[derive(Clone, Default)]
pub(crate) struct Signals {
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
        for &signal in STOP_SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
            // A signal that can't be caught simply ends the program, as it did before.
            signal_hook::flag::register_usize(signal, Arc::clone(&self.caught), signal as usize)
                .ok();
        }
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&self.has_resumed))
            .ok();
        let signals = self.clone();
        std::thread::Builder::new()
            .spawn(move || signals.end_if_stuck())
            .map(drop)
    }

    /// With `words`, a signal ends the program at once. Without, it has time to wind up again.
    pub fn end_at_once(&self, words: Option<String>) {
        *self
            .last_words
            .lock()
            .unwrap_or_else(PoisonError::into_inner) = words;
    }

    /// Whether the program has been stopped and has gone on, since this was last asked.
    pub fn has_resumed(&self) -> bool {
        self.has_resumed.swap(false, SeqCst)
    }

    /// Notes a Ctrl-C that came as a key.
    pub fn interrupt(&self) {
        self.caught.store(SIGINT as usize, SeqCst);
    }

    /// The exit status for the signal that was caught.
    pub fn status(&self) -> Option<u8> {
        Some(self.caught.load(SeqCst))
            .filter(|&signal| signal != 0)
            .map(|signal| 128 + signal as u8)
    }

    /// Waits for a message, a signal, the end of `patience`, or until the messages' source `is_gone`.
    pub fn wait<T>(
        &self,
        messages: &Receiver<T>,
        patience: Option<Duration>,
        is_gone: fn() -> bool,
    ) -> Waited<T> {
        let start = Instant::now();
        while self.status().is_none() {
            match messages.recv_timeout(patience.map_or(POLL, |patience| {
                patience.saturating_sub(start.elapsed()).min(POLL)
            })) {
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
            std::thread::sleep(POLL);
            let Some(status) = self.status() else {
                continue;
            };
            let last_words = self
                .last_words
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .clone();
            match last_words {
                Some(words) => {
                    _ = io::Write::write_all(&mut io::stderr(), format!("\n{words}\n").as_bytes())
                }
                None => std::thread::sleep(GRACE),
            }
            terminal::restore();
            std::process::exit(status.into());
        }
    }
}

/// Whether the program was started with `signal` ignored, as `nohup` does. Safe Rust can ask that only
/// of Linux. Elsewhere a hangup is left as it was found unless the output goes to a terminal.
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status
        .lines()
        .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.map_or(
        ![SIGINT, SIGTERM].contains(&signal) && !io::stdout().is_terminal(),
        |mask| mask >> (signal - 1) & 1 == 1,
    )
}
