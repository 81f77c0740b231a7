//! The window of a real terminal, which can be resized, suspended or closed at any moment.

use std::io;
use std::time::{Duration, Instant};

use super::keyboard::Keyboard;
use super::{Painter, Press, Window};
use crate::app::system::terminal::Terminal;
use crate::app::system::{Console, Signals, Waited};
use crate::app::text::{Line, Paint};

/// How often the window is measured. The terminal's own report of a resize can be held up.
const MEASURE: Duration = Duration::from_millis(100);

pub(crate) struct TerminalWindow<'a> {
    console: &'a mut Console,
    /// `None` once it has been given back, or has gone away.
    terminal: Option<Terminal>,
    keyboard: Keyboard,
}

impl<'a> TerminalWindow<'a> {
    pub fn open(console: &'a mut Console, signals: &Signals) -> io::Result<Self> {
        Ok(Self {
            terminal: Some(Terminal::open(console.paint(Paint::Effects))?),
            keyboard: Keyboard::start(signals)?,
            console,
        })
    }
}

impl Window for TerminalWindow<'_> {
    fn show(&mut self, painter: Painter<'_>, time: Option<Duration>) -> Waited<Press> {
        let Some(terminal) = &mut self.terminal else {
            return Waited::Stop;
        };
        match keep_showing(
            terminal,
            &self.keyboard,
            painter,
            time.unwrap_or(Duration::MAX),
        ) {
            Ok(waited) => waited,
            Err(_) => {
                self.terminal = None;
                Waited::Stop
            }
        }
    }

    fn is_gone(&self) -> bool {
        self.terminal.is_none()
    }

    fn signals(&self) -> Signals {
        self.keyboard.signals.clone()
    }

    fn close(&mut self, last_words: Vec<Line>) {
        self.terminal = None;
        self.console.lines(last_words);
    }
}

/// Paints, and paints again after whatever may have spoiled the picture.
fn keep_showing(
    terminal: &mut Terminal,
    keyboard: &Keyboard,
    painter: Painter<'_>,
    time: Duration,
) -> io::Result<Waited<Press>> {
    let start = Instant::now();
    terminal.draw(&mut *painter)?;
    loop {
        let time_left = time.saturating_sub(start.elapsed());
        match keyboard.wait(time_left.min(MEASURE)) {
            Waited::Got(Press::Suspend) => terminal.suspend()?,
            // A resize may have cropped the picture, even if the window is back to its old size.
            Waited::Got(Press::Redraw) => terminal.wipe(),
            Waited::TimedOut if keyboard.signals.has_resumed() => terminal.take()?,
            Waited::TimedOut if terminal.is_resized() => terminal.wipe(),
            Waited::TimedOut if start.elapsed() < time => continue,
            waited => return Ok(waited),
        }
        terminal.draw(&mut *painter)?;
    }
}
