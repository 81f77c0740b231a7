//! Taking over the terminal, painting lines on it, and giving it back whatever happens.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::Print;
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};

use crate::app::text::{Line, Paint};

// What there is to undo. These are global, since a panic or a signal must be able to undo it too.
static HAS_SCREEN: AtomicBool = AtomicBool::new(false);
static MARKS_PASTES: AtomicBool = AtomicBool::new(false);

/// The columns and rows of the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Size {
    pub width: usize,
    pub height: usize,
}

/// The full screen. It paints only the rows that have changed.
pub(crate) struct Terminal {
    paint: Paint,
    /// The window and the rows of the last frame.
    size: Size,
    rows: Vec<String>,
}

impl Terminal {
    pub fn open(paint: Paint) -> io::Result<Self> {
        // A panic's message must land on the ordinary screen, so this can't wait for the unwinding.
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        let mut terminal = Self {
            paint,
            size: Size::default(),
            rows: Vec::new(),
        };
        terminal.take()?;
        Ok(terminal)
    }

    /// Takes the terminal, afresh if something else may have had it, and blanks it.
    pub fn take(&mut self) -> io::Result<()> {
        HAS_SCREEN.store(true, SeqCst);
        // crossterm skips `enable_raw_mode` if it believes that the mode is on already.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        mark_pastes();
        self.wipe();
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap)
    }

    /// Has the next frame painted whole.
    pub fn wipe(&mut self) {
        self.rows.clear();
    }

    pub fn is_resized(&self) -> bool {
        window().is_ok_and(|size| size != self.size)
    }

    /// Paints the lines that `compose` makes for the window as it is now.
    pub fn draw(&mut self, compose: impl FnOnce(Size) -> Vec<Line>) -> io::Result<()> {
        let size = window()?;
        if size != self.size {
            self.size = size;
            self.wipe();
        }
        let mut lines = compose(size);
        lines.resize(size.height, Line::default());
        let rows: Vec<String> = lines.iter().map(|line| line.painted(self.paint)).collect();

        // The frame is written in one piece, so that it doesn't flicker.
        let mut frame = Vec::new();
        for (number, row) in rows.iter().enumerate() {
            if self.rows.get(number) != Some(row) {
                let start_of_row = cursor::MoveTo(0, number as u16);
                queue!(
                    frame,
                    start_of_row,
                    Clear(ClearType::UntilNewLine),
                    Print(row)
                )?;
            }
        }
        queue!(frame, cursor::Hide)?;
        self.rows = rows;
        io::stdout().write_all(&frame)?;
        io::stdout().flush()
    }

    /// Stops the job as Ctrl-Z would outside of raw mode, and takes the terminal again when it goes on.
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        self.take()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Whether standard output is a terminal that takes escape codes.
pub(crate) fn takes_escape_codes() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdout().is_terminal() && !is_dumb
}

fn window() -> io::Result<Size> {
    let (width, height) = terminal::size()?;
    Ok(Size {
        width: width.into(),
        height: height.into(),
    })
}

/// Erases the ordinary screen and goes to its top. One that can't is no reason to stop.
pub(crate) fn clear() {
    execute!(io::stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0)).ok();
}

/// Asks the terminal to mark where a paste starts and ends. One that can't is no reason to stop.
pub(crate) fn mark_pastes() {
    MARKS_PASTES.store(true, SeqCst);
    execute!(io::stdout(), EnableBracketedPaste).ok();
}

/// Gives the terminal back as it was found. One that has gone away needs nothing.
pub(crate) fn restore() {
    if MARKS_PASTES.swap(false, SeqCst) {
        execute!(io::stdout(), DisableBracketedPaste).ok();
    }
    if HAS_SCREEN.swap(false, SeqCst) {
        terminal::disable_raw_mode().ok();
        execute!(
            io::stdout(),
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show
        )
        .ok();
    }
}
