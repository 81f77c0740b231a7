//! A progress bar on standard error, which shows only if that is a terminal and the work is slow.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

const STEPS: f64 = 10_000.0;
/// Work that is done sooner than this would only flash a bar.
const PATIENCE: Duration = Duration::from_millis(300);

pub(crate) struct Bar(ProgressBar);

impl Bar {
    pub fn new(ascii: bool) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::with_draw_target(Some(STEPS as u64), ProgressDrawTarget::hidden());
        Self(
            bar.with_style(if ascii {
                style.progress_chars("#-")
            } else {
                style
            })
            .with_finish(ProgressFinish::AndClear),
        )
    }

    pub fn show(&self, share: f64) {
        if self.0.elapsed() > PATIENCE && self.0.is_hidden() {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.0.set_position((share * STEPS) as u64);
    }
}
