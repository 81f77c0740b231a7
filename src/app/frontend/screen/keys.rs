//! Keys, from the terminal's events.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::burst::read_burst;
use crate::app::system::{Signals, Waited};
use crate::app::text::typed::{is_hangul, key_behind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Press {
    /// A letter, a digit or a sign, as it was typed.
    Letter(char),
    Paste(String),
    /// Enter or the space bar.
    Enter,
    Backspace,
    Escape,
    Tab,
    Left,
    Right,
    Up,
    Down,
    Help,
    Interrupt,
    Suspend,
    Redraw,
    /// A key with no meaning of its own.
    Other,
}

impl Press {
    pub fn of(event: Event) -> Option<Self> {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Press => Some(Self::of_key(&key)),
            Event::Paste(text) => Some(Self::Paste(text)),
            Event::Resize(..) => Some(Self::Redraw),
            _ => None,
        }
    }

    /// The letter of its key on the English layout.
    pub fn key(&self) -> Option<char> {
        if let Self::Letter(letter) = self {
            key_behind(*letter)
        } else {
            None
        }
    }

    /// Whether the Korean input method has joined several keys into one letter, as `s` and `h` into `노`.
    pub fn is_joined_hangul(&self) -> bool {
        matches!(self, Self::Letter(letter) if is_hangul(*letter)) && self.key().is_none()
    }

    pub fn begins_a_number(&self) -> bool {
        self.key()
            .is_some_and(|key| key.is_ascii_digit() || "-.$".contains(key))
    }

    fn of_key(key: &KeyEvent) -> Self {
        match key.code {
            KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => {
                match key_behind(letter) {
                    Some('c') => Self::Interrupt,
                    Some('z') => Self::Suspend,
                    Some('h') => Self::Backspace,
                    Some('l') => Self::Redraw,
                    _ => Self::Other,
                }
            }
            _ if !KeyModifiers::SHIFT.contains(key.modifiers) => Self::Other,
            KeyCode::Enter | KeyCode::Char(' ') => Self::Enter,
            KeyCode::Char(letter) => Self::Letter(letter),
            KeyCode::Backspace | KeyCode::Delete => Self::Backspace,
            KeyCode::Esc => Self::Escape,
            KeyCode::Tab => Self::Tab,
            KeyCode::Left | KeyCode::PageUp => Self::Left,
            KeyCode::Right | KeyCode::PageDown => Self::Right,
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::F(1) => Self::Help,
            _ => Self::Other,
        }
    }
}

/// Keys are read on a thread of their own, so that a terminal that hangs up can't hold up the game.
pub(super) struct Keyboard {
    presses: Receiver<Press>,
    pub signals: Signals,
}

impl Keyboard {
    /// Listens for keys and resizes from now on.
    pub fn start(signals: &Signals) -> io::Result<Self> {
        // crossterm listens for resizes from its first poll, which the thread might make too late.
        event::poll(Duration::ZERO)?;
        let (sender, presses) = channel();
        let interrupter = signals.clone();
        std::thread::Builder::new().spawn(move || pass_on_presses(&sender, &interrupter))?;
        Ok(Self {
            presses,
            signals: signals.clone(),
        })
    }

    pub fn wait(&self, patience: Duration) -> Waited<Press> {
        match self.signals.wait(&self.presses, patience) {
            // A terminal can go without a signal or a failed read.
            Waited::TimedOut if !io::stdin().is_terminal() => Waited::Stop,
            waited => waited,
        }
    }
}

/// Sends each press to the game, until the terminal or the game has gone. Ctrl-C goes to `signals`.
fn pass_on_presses(game: &Sender<Press>, signals: &Signals) {
    while let Ok(events) = read_events() {
        for press in events.into_iter().filter_map(Press::of) {
            if press == Press::Interrupt {
                signals.interrupt();
            } else if game.send(press).is_err() {
                return;
            }
        }
    }
}

fn read_events() -> io::Result<Vec<Event>> {
    if cfg!(windows) {
        read_burst()
    } else {
        Ok(vec![event::read()?])
    }
}
