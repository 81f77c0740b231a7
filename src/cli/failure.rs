//! What went wrong, and the exit status for it.

use crate::analysis::OddsError;
use crate::house::SettingError;
use crate::language::{Explain, Text, say, text};
use crate::notation::CardsError;
use crate::play::GameError;
use crate::profile::ProfileError;
use crate::ui::{Console, Line, Words};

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
        Self { status: Self::USAGE, message: Text::of(cause) }
    }

    pub fn other(cause: &impl Explain) -> Self {
        Self { status: Self::OTHER, message: Text::of(cause) }
    }

    pub fn output(error: std::io::Error) -> Self {
        Self::other(&text!("can't write the output: {error}", "출력할 수 없습니다: {error}"))
    }

    /// Says what went wrong, and gives the exit status.
    pub fn report(&self, words: Words) -> u8 {
        let message = words.of(&self.message);
        Console::complain(&Line::plain(say!(words.language, "error: {message}", "오류: {message}")));
        self.status
    }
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
        if error == OddsError::Threads { Self::other(&error) } else { Self::usage(&error) }
    }
}

impl From<ProfileError> for Failure {
    fn from(error: ProfileError) -> Self {
        Self::other(&error)
    }
}
