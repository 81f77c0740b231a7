//! What can be done at the table besides answering its question.

use strum::{EnumIter, IntoEnumIterator};

use crate::app::frontend::prompt::Key;
use crate::app::session::frontend::Question;
use crate::app::session::scene::{Purpose, Scene};
use crate::app::text::Locale;
use crate::language::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub(super) enum Command {
    Chart,
    Coach,
    Count,
    Drills,
    Game,
    SideBets,
    Lesson,
    Record,
    History,
    Glossary,
    Help,
    Log,
}

impl Command {
    /// Those that can be given now.
    pub fn available(scene: &Scene, question: &Question) -> impl Iterator<Item = Self> {
        let (is_play, is_between_rounds) = (
            scene.purpose == Purpose::Play,
            matches!(question, Question::Bet { .. } | Question::Again { .. }),
        );
        Self::iter().filter(move |command| match command {
            Self::Glossary | Self::Help | Self::Log => true,
            Self::Chart => !matches!(scene.purpose, Purpose::Drill(_)),
            Self::Coach | Self::Count | Self::Record | Self::History => is_play,
            Self::SideBets => is_play && is_between_rounds && scene.rule.has_chips,
            Self::Drills | Self::Game | Self::Lesson => is_play && is_between_rounds,
        })
    }

    /// None is a move's, or starts `min`, `max` or `all`.
    pub fn letter(self) -> char {
        match self {
            Self::Chart => 'v',
            Self::Coach => 'c',
            Self::Count => 'k',
            Self::Drills => 'e',
            Self::Game => 'g',
            Self::SideBets => 'b',
            Self::Lesson => 'u',
            Self::Record => 'o',
            Self::History => 'z',
            Self::Glossary => 'w',
            Self::Help => 't',
            Self::Log => 'l',
        }
    }

    pub fn key(self, words: Locale) -> Key {
        let name = match self {
            Self::Chart => say!(words.language, "chart", "전략표"),
            Self::Coach => say!(words.language, "coach", "코치"),
            Self::Count => say!(words.language, "count", "카운트"),
            Self::Drills => say!(words.language, "drills", "연습"),
            Self::Game => say!(words.language, "game", "게임"),
            Self::SideBets => say!(words.language, "side bets", "사이드 베팅"),
            Self::Lesson => say!(words.language, "lesson", "레슨"),
            Self::Record => say!(words.language, "record", "전적"),
            Self::History => say!(words.language, "last rounds", "최근 판"),
            Self::Glossary => say!(words.language, "words", "용어"),
            Self::Help => say!(words.language, "rules", "규칙"),
            Self::Log => say!(words.language, "log", "진행 기록"),
        };
        (self.letter().to_string(), name)
    }
}
