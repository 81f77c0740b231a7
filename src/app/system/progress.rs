//! A progress bar on standard error, which shows only if that is a terminal and the work is slow.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const STEPS: f64 = 10_000.0;
/// Work that is done sooner than this would only flash a bar.
const PATIENCE: Duration = Duration::from_millis(300);

pub(crate) struct Bar {
    bar: ProgressBar,
    /// The thread that shows the bar once the patience is up, even if the work has said nothing yet.
    waiter: Option<JoinHandle<()>>,
    is_done: Sender<()>,
}

impl Bar {
    pub fn new(ascii: bool) -> Self {
        let mut style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        if ascii {
            style = style.progress_chars("#-");
        }
        let bar = ProgressBar::with_draw_target(Some(STEPS as u64), ProgressDrawTarget::hidden());
        let bar = bar.with_style(style);

        let (is_done, when_done) = mpsc::channel();
        let late = bar.clone();
        let waiter = std::thread::Builder::new().spawn(move || {
            if when_done.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                late.set_draw_target(ProgressDrawTarget::stderr());
                late.tick();
            }
        });
        Self {
            bar,
            waiter: waiter.ok(),
            is_done,
        }
    }

    pub fn show(&self, share: f64) {
        self.bar.set_position((share * STEPS) as u64);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        // Neither fails unless the thread is gone already.
        self.is_done.send(()).ok();
        if let Some(waiter) = self.waiter.take() {
            waiter.join().ok();
        }
        self.bar.finish_and_clear();
    }
}
