//! Which front end to use, and how to open it.

use std::io::{self, IsTerminal};
use std::rc::Rc;

use super::json::JsonFrontend;
use super::plain::Plain;
use super::screen::{Screen, TerminalWindow};
use super::{Summary, words};
use crate::app::records::Accounts;
use crate::app::reports::Printable;
use crate::app::rulebook::ChosenRule;
use crate::app::session::{Address, Frontend};
use crate::app::system::{Console, Input, Signals, cannot_start_a_thread, terminal};
use crate::app::teach::{Classroom, Coaching};
use crate::app::text::{Line, Locale};
use crate::language::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FrontendKind {
    Screen,
    Plain,
    Json,
}

/// All that any front end may need.
pub(crate) struct Setup<'a> {
    pub console: &'a mut Console,
    pub signals: &'a Signals,
    pub locale: Locale,
    pub coaching: Rc<Coaching>,
    pub accounts: Accounts,
    /// The games that the players can change to.
    pub games: Vec<ChosenRule>,
}

impl FrontendKind {
    /// The screen if this terminal can have one, and otherwise plain mode.
    pub fn best_for_people() -> Self {
        if terminal::takes_escape_codes() && io::stdin().is_terminal() {
            Self::Screen
        } else {
            Self::Plain
        }
    }

    /// Whether players get the game, the bets and the switches that they had last time. Elsewhere
    /// the same flags must always do the same.
    pub fn remembers_choices(self) -> bool {
        self == Self::Screen
    }

    /// Whether players can look at their records during the game, even if those aren't saved.
    pub fn shows_records(self) -> bool {
        self == Self::Screen
    }

    /// Whether it hides the standard error, so that a warning must come as news.
    pub fn hides_standard_error(self) -> bool {
        self == Self::Screen
    }

    pub fn address(self) -> Address {
        match self {
            Self::Screen => Address::AsYou,
            Self::Plain | Self::Json => Address::ByName,
        }
    }

    /// From now on, a signal asks the front end to leave, and no longer ends the program at once.
    pub fn open<'a>(self, setup: Setup<'a>) -> Result<Box<dyn Frontend + 'a>, Text> {
        match self {
            Self::Screen => Ok(Box::new(open_screen(setup)?)),
            Self::Plain => Ok(Box::new(Plain::new(start_input(setup.signals)?, setup))),
            Self::Json => Ok(Box::new(JsonFrontend::new(
                start_input(setup.signals)?,
                setup,
            ))),
        }
    }

    /// The same, for drills. Those have no JSON, so their command refuses the flag before this.
    pub fn open_classroom<'a>(self, setup: Setup<'a>) -> Result<Box<dyn Classroom + 'a>, Text> {
        match self {
            Self::Screen => Ok(Box::new(open_screen(setup)?)),
            Self::Plain | Self::Json => {
                Ok(Box::new(Plain::new(start_input(setup.signals)?, setup)))
            }
        }
    }

    /// Prints how the session went, once the front end has been closed.
    pub fn print_summary(self, summary: &Summary, console: &mut Console, locale: Locale) {
        match self {
            Self::Screen => console.lines(summary.lines(locale)),
            Self::Plain => {
                console.line(Line::default());
                console.lines(summary.lines(locale));
            }
            Self::Json => console.json(&super::json::event(summary.json())),
        }
    }
}

fn open_screen(setup: Setup<'_>) -> Result<Screen<'_>, Text> {
    let Setup {
        console,
        signals,
        locale,
        coaching,
        accounts,
        games,
    } = setup;
    signals.catch().map_err(cannot_start_a_thread)?;
    let window = TerminalWindow::open(console, signals).map_err(words::cannot_use_the_screen)?;
    Ok(Screen::new(
        Box::new(window),
        locale,
        coaching,
        accounts,
        games,
        rand::random,
    ))
}

fn start_input(signals: &Signals) -> Result<Input, Text> {
    signals.catch().map_err(cannot_start_a_thread)?;
    Input::start(signals).map_err(cannot_start_a_thread)
}
