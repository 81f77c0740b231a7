//! Reading keys from the terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use crossterm::event::{self, Event};

use super::Press;
use super::burst::read_burst;
use crate::app::system::{Signals, Waited};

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
