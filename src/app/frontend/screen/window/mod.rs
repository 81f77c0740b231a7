//! Where the screen is painted, and where its keys come from.
//!
//! The real [`Window`] is the [`TerminalWindow`]. Its [`keyboard`] makes a [`Press`] of each key, and
//! on Windows a paste of each [`burst`].

mod burst;
mod keyboard;
mod press;
mod terminal_window;

use std::time::Duration;

pub(super) use press::Press;
pub(crate) use terminal_window::TerminalWindow;

use crate::app::system::terminal::Size;
use crate::app::system::{Signals, Waited};
use crate::app::text::Line;

/// Makes the lines to paint in a window of some size.
pub(crate) type Painter<'a> = &'a mut dyn FnMut(Size) -> Vec<Line>;

pub(crate) trait Window {
    /// Shows what the `painter` makes until a key is pressed, or for a `time`. If the window changes
    /// size meanwhile, the painter is asked again.
    fn show(&mut self, painter: Painter<'_>, time: Option<Duration>) -> Waited<Press>;

    /// Whether it has gone away, so that nothing more can be seen in it.
    fn is_gone(&self) -> bool;

    fn signals(&self) -> Signals;

    /// Gives the terminal back, and leaves these lines on it.
    fn close(&mut self, last_words: Vec<Line>);
}
