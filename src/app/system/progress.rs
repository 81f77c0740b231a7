//! A progress bar on standard error, which shows only if that is a terminal and the work is slow.

use std::sync::Once;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::app::text::Locale;

const STEPS: f64 = 10_000.0;
/// Work that is done sooner than this would only flash a bar.
pub(super) const PATIENCE: Duration = Duration::from_millis(300);
/// How often a bar is drawn again, even if the work has said nothing new.
pub(super) const REDRAW: Duration = Duration::from_millis(100);
/// Until the work says how far it has come, which some work can't, only the time so far is shown.
const WITHOUT_SHARE: &str = "{spinner} {msg} ({elapsed})";
const WITH_SHARE: &str = "{spinner} {msg} {wide_bar} {percent:>3}% ({elapsed})";
/// Its last code puts the cursor back in the first column. From the last, the terminal's echo of a
/// Ctrl-C would wrap to the next line, and that line would then be cleared in place of the bar's.
const WITH_FORECAST: &str =
    "{spinner} {msg} {wide_bar} {percent:>3}% ({elapsed} / ~{duration})\x1b[G";
/// The spinner's pictures. The last is for a bar that has finished.
const SPINNER: &str = r"|/-\ ";

/// Whether a bar says how long the whole of the work will take.
#[derive(Clone, Copy)]
pub(crate) enum Forecast {
    /// For work that goes at a steady rate.
    Shown,
    /// For work in which some parts take many times as long as others, so a forecast would mislead.
    Hidden,
}

pub(crate) struct Bar {
    bar: ProgressBar,
    forecast: Forecast,
    locale: Locale,
    /// The first report changes the layout to the one with a share.
    first_report: Once,
    /// The thread that shows the bar once the patience is up, and keeps its spinner turning.
    painter: Option<JoinHandle<()>>,
    stop_painter: Sender<()>,
}

impl Bar {
    /// A bar for the work that `label` names.
    pub fn new(label: String, forecast: Forecast, locale: Locale) -> Self {
        let bar = ProgressBar::with_draw_target(Some(STEPS as u64), ProgressDrawTarget::hidden());
        let bar = bar
            .with_style(style(WITHOUT_SHARE, locale))
            .with_message(label);

        let (stop_painter, when_stopped) = mpsc::channel();
        let painted = bar.clone();
        let painter = std::thread::Builder::new().spawn(move || paint(&painted, &when_stopped));
        Self {
            bar,
            forecast,
            locale,
            first_report: Once::new(),
            painter: painter.ok(),
            stop_painter,
        }
    }

    pub fn show(&self, share: f64) {
        let layout = match self.forecast {
            Forecast::Shown => WITH_FORECAST,
            Forecast::Hidden => WITH_SHARE,
        };
        self.first_report
            .call_once(|| self.bar.set_style(style(layout, self.locale)));
        self.bar.set_position((share * STEPS) as u64);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        // Neither fails unless the thread is gone already.
        self.stop_painter.send(()).ok();
        if let Some(painter) = self.painter.take() {
            painter.join().ok();
        }
        self.bar.finish_and_clear();
    }
}

fn style(layout: &str, locale: Locale) -> ProgressStyle {
    let style = ProgressStyle::with_template(layout)
        .unwrap_or_else(|_| ProgressStyle::default_bar())
        .tick_chars(SPINNER);
    if locale.is_ascii {
        style.progress_chars("#-")
    } else {
        style
    }
}

fn paint(bar: &ProgressBar, when_stopped: &Receiver<()>) {
    let still_goes_after = |time| when_stopped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
    if !still_goes_after(PATIENCE) {
        return;
    }
    bar.set_draw_target(ProgressDrawTarget::stderr());
    bar.tick();
    while still_goes_after(REDRAW) {
        bar.tick();
    }
}
