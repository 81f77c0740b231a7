//! What went wrong, and the exit status for it.

use crate::app::records::ProfileError;
use crate::app::system::Console;
use crate::app::text::{Line, Locale};
use crate::game::GameError;
use crate::language::{Explain, Text, say, text};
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

    pub fn usage(cause: &impl Explain) -> Self {
        Self {
            status: Self::USAGE,
            message: Text::of(cause),
        }
    }

    /// A usage error in the flag or file that `subject` names.
    pub fn about(subject: &str, why: &impl Explain) -> Self {
        Self::usage(&Text::new(|language| {
            format!("{subject}: {}", why.explain(language))
        }))
    }

    pub fn thread(error: std::io::Error) -> Self {
        Self::other(&text!(
            "can't start a thread: {error}",
            "스레드를 시작할 수 없습니다: {error}"
        ))
    }

    pub fn other(cause: &impl Explain) -> Self {
        Self {
            status: Self::OTHER,
            message: Text::of(cause),
        }
    }

    pub fn output(error: std::io::Error) -> Self {
        Self::other(&text!(
            "can't write the output: {error}",
            "출력할 수 없습니다: {error}"
        ))
    }

    /// Says what went wrong, and gives the exit status.
    pub fn report(&self, words: Locale) -> u8 {
        let message = words.say(&self.message);
        Console::complain(&Line::plain(say!(
            words.language,
            "error: {message}",
            "오류: {message}"
        )));
        self.status
    }
}

/// Tells of something in the flag or file that `subject` names, which doesn't stop the command.
pub(super) fn warn(subject: &str, warning: &Text, words: Locale) {
    let about_subject = Text::new(|language| format!("{subject}: {}", warning.explain(language)));
    warn_of(&about_subject, words);
}

/// Tells of something that names its own place, and doesn't stop the command.
pub(super) fn warn_of(warning: &impl Explain, words: Locale) {
    let warning = words.say(warning);
    Console::complain(&Line::plain(say!(
        words.language,
        "warning: {warning}",
        "경고: {warning}"
    )));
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

impl From<ProfileError> for Failure {
    fn from(error: ProfileError) -> Self {
        Self::other(&error)
    }
}
