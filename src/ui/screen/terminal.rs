//! Taking over the terminal, painting lines on it, and giving it back whatever happens.

use std::io::{self, Stdout};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Span, Text};
use ratatui::{Frame, layout};

use crate::ui::{Line, Tone};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The columns and rows of the window.
#[derive(Clone, Copy, Debug)]
pub(super) struct Size {
    pub width: usize,
    pub height: usize,
}

pub(super) struct Terminal {
    // Never dropped: ratatui would show the cursor again, and panic if the terminal has gone.
    inner: std::mem::ManuallyDrop<ratatui::Terminal<CrosstermBackend<Stdout>>>,
    colour: bool,
}

impl Terminal {
    pub fn open(colour: bool) -> io::Result<Self> {
        let inner = std::mem::ManuallyDrop::new(ratatui::Terminal::new(CrosstermBackend::new(io::stdout()))?);
        // A panic's message must land on the ordinary screen, so this can't wait for the unwinding.
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        let terminal = Self { inner, colour };
        IS_TAKEN.store(true, SeqCst);
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen)?;
        Ok(terminal)
    }

    pub fn draw(&mut self, compose: impl FnOnce(Size) -> Vec<Line>) -> io::Result<()> {
        self.inner.draw(|frame| paint(frame, compose, self.colour)).map(|_| ())
    }

    /// Blanks the screen, so that the next frame is painted whole.
    pub fn wipe(&mut self) -> io::Result<()> {
        // ratatui's `clear` asks where the cursor is, and can't hear the answer while keys are being read.
        let size = self.inner.size()?;
        self.inner.resize(size.into())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Gives the terminal back, if it is taken. A terminal that has gone away needs nothing.
pub(in crate::ui) fn restore() {
    if IS_TAKEN.swap(false, SeqCst) {
        disable_raw_mode().ok();
        execute!(io::stdout(), LeaveAlternateScreen, cursor::Show).ok();
    }
}

pub(super) fn paint(frame: &mut Frame<'_>, compose: impl FnOnce(Size) -> Vec<Line>, colour: bool) {
    let layout::Size { width, height } = frame.area().as_size();
    let lines = compose(Size { width: width.into(), height: height.into() });
    let spans = |line: &Line| {
        line.parts()
            .map(|(text, tone)| Span::styled(text.to_owned(), style(tone, colour)))
            .collect::<Vec<_>>()
    };
    frame.render_widget(lines.iter().map(spans).collect::<Text<'_>>(), frame.area());
}

/// Only the terminal's own foreground and four of its palette, so that any theme suits.
fn style(tone: Tone, colour: bool) -> Style {
    match tone {
        Tone::Strong => Style::new().add_modifier(Modifier::BOLD),
        Tone::Good if colour => Style::new().fg(Color::Green),
        Tone::Bad if colour => Style::new().fg(Color::Red),
        Tone::Advice if colour => Style::new().fg(Color::Magenta),
        Tone::Cool if colour => Style::new().fg(Color::Cyan),
        _ => Style::new(),
    }
}
