//! Keys, and the bet that they edit.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::notation::answer::key_behind;
use crate::table::Chips;
use crate::ui::Signals;
use crate::ui::signals::Waited;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Press {
    /// A letter, a digit or a sign, by its key on the English layout.
    Letter(char),
    /// Enter or the space bar.
    Enter,
    Backspace,
    Left,
    Right,
    Up,
    Down,
    Help,
    Interrupt,
    Resize,
    /// A key with no meaning of its own.
    Other,
}

impl Press {
    pub fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Press => Some(Self::of_key(key)),
            Event::Resize(..) => Some(Self::Resize),
            _ => None,
        }
    }

    fn of_key(key: &KeyEvent) -> Self {
        match key.code {
            KeyCode::Char(letter)
                if key.modifiers == KeyModifiers::CONTROL && key_behind(letter) == Some('c') =>
            {
                Self::Interrupt
            }
            _ if !KeyModifiers::SHIFT.contains(key.modifiers) => Self::Other,
            KeyCode::Enter | KeyCode::Char(' ') => Self::Enter,
            KeyCode::Char(letter) => key_behind(letter).map_or(Self::Other, Self::Letter),
            KeyCode::Backspace | KeyCode::Delete => Self::Backspace,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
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
    signals: Signals,
}

impl Keyboard {
    /// Listens for keys and resizes from now on.
    pub fn start(signals: &Signals) -> io::Result<Self> {
        // crossterm listens for resizes from its first poll, which the thread might make too late.
        event::poll(Duration::ZERO)?;
        let ((sender, presses), interrupter) = (channel(), signals.clone());
        std::thread::spawn(move || {
            let events = std::iter::from_fn(|| event::read().ok());
            events.filter_map(|event| Press::of(&event)).try_for_each(|press| match press {
                Press::Interrupt => {
                    interrupter.interrupt();
                    Ok(())
                }
                press => sender.send(press),
            })
        });
        Ok(Self { presses, signals: signals.clone() })
    }

    pub fn wait(&self, patience: Option<Duration>) -> Waited<Press> {
        // A terminal can go without a signal or a failed read.
        self.signals.wait(&self.presses, patience, || !io::stdin().is_terminal())
    }
}

/// The bet being chosen.
#[derive(Default)]
pub(super) struct BetField {
    chips: u32,
    /// Whether the next digit adds to the number, rather than starting a new one.
    is_typing: bool,
}

impl BetField {
    const MOST: u32 = 9_999_999;

    pub fn new(usual: Chips) -> Self {
        Self { chips: whole(usual), is_typing: false }
    }

    pub fn text(&self) -> String {
        Chips::whole(self.chips).to_string()
    }

    pub fn start_over(&mut self) {
        self.is_typing = false;
    }

    pub fn edit(&mut self, press: Press, min: Chips, max: Chips) {
        let step = |by: i32| self.chips.saturating_add_signed(by).clamp(whole(min), whole(max));
        let typed = if self.is_typing { self.chips } else { 0 };
        (self.chips, self.is_typing) = match press {
            Press::Letter(key @ '0'..='9') if typed <= Self::MOST / 10 => {
                (10 * typed + (u32::from(key) - u32::from('0')), true)
            }
            Press::Backspace => (self.chips / 10, true),
            Press::Left => (step(-1), false),
            Press::Right => (step(1), false),
            Press::Down => (step(-10), false),
            Press::Up => (step(10), false),
            _ => return,
        };
    }
}

fn whole(chips: Chips) -> u32 {
    u32::try_from(chips.hundredths() / 100).unwrap_or(BetField::MOST)
}
