//! What went wrong, and the exit status for it.

use std::io;

use super::words;
use crate::app::records::StoreError;
use crate::app::system::{Console, cannot_start_a_thread};
use crate::app::text::{Line, Locale};
use crate::game::GameError;
use crate::language::{Explain, Text};
use crate::maths::OddsError;
use crate::settings::SettingError;
use crate::settings::typed::CardsError;

#[derive(Debug)]
pub(super) struct Failure {
    status: u8,
    message: Text,
}

impl Failure {
    /// The status for bad arguments or a bad rule.
    pub const USAGE: u8 = 2;
    const OTHER: u8 = 1;

    /// Something is wrong with what the user asked for.
    pub fn usage(cause: &impl Explain) -> Self {
        Self {
            status: Self::USAGE,
            message: Text::of(cause),
        }
    }

    /// A usage error in the flag or file that `subject` names.
    pub fn about(subject: &str, why: &impl Explain) -> Self {
        Self::usage(&words::about(subject, why))
    }

    /// The request was sound, but couldn't be carried out.
    pub fn other(cause: &impl Explain) -> Self {
        Self {
            status: Self::OTHER,
            message: Text::of(cause),
        }
    }

    pub fn thread(error: io::Error) -> Self {
        Self::other(&cannot_start_a_thread(error))
    }

    pub fn output(error: io::Error) -> Self {
        Self::other(&words::cannot_write_output(&error))
    }

    /// Says what went wrong, and gives the exit status.
    pub fn report(&self, locale: Locale) -> u8 {
        Console::complain(&Line::plain(words::error(locale, &self.message)));
        self.status
    }
}

/// Tells of something in the flag or file that `subject` names, which doesn't stop the command.
pub(super) fn warn(subject: &str, warning: &Text, locale: Locale) {
    warn_of(&words::about(subject, warning), locale);
}

/// Tells of something that names its own place, and doesn't stop the command.
pub(super) fn warn_of(warning: &impl Explain, locale: Locale) {
    Console::complain(&Line::plain(words::warning(locale, warning)));
}

impl From<SettingError> for Failure {
    fn from(error: SettingError) -> Self {
        Self::usage(&error)
    }
}

impl From<CardsError> for Failure {
    fn from(error: CardsError) -> Self {
        Self::usage(&error)
    }
}

impl From<GameError> for Failure {
    fn from(error: GameError) -> Self {
        Self::usage(&error)
    }
}

impl From<OddsError> for Failure {
    fn from(error: OddsError) -> Self {
        if error == OddsError::Threads {
            Self::other(&error)
        } else {
            Self::usage(&error)
        }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::other(&error)
    }
}
