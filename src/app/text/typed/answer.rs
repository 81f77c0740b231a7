//! The words that answer a question at the table.

use strum::IntoEnumIterator;

use super::hangul::latin_keys;
use crate::language::{Explain, Language};
use crate::rule::{Action, Actions};
use crate::settings::typed::fold;

/// One typed answer, before it is known whether the question allows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// Just Enter.
    Nothing,
    Action(Action),
    Yes,
    No,
    Hint,
    Quit,
    Unknown,
}

impl Answer {
    /// Reads a key or a word in either language, even if it was typed with the Korean layout on.
    pub fn read(typed: &str) -> Self {
        let word = fold(typed);
        match Self::from_word(&word) {
            Self::Unknown => Self::from_word(&latin_keys(&word)),
            answer => answer,
        }
    }

    /// The action meant, among `legal` ones or not: yes and no answer an offer, or hit and stand.
    pub fn action(self, legal: Actions) -> Option<Action> {
        let is_offer = legal.contains(Action::Decline);
        match self {
            Self::Action(action) => Some(action),
            Self::Yes if is_offer => legal.without(Action::Decline).iter().next(),
            Self::No if is_offer => Some(Action::Decline),
            Self::Yes => Some(Action::Hit),
            Self::No => Some(Action::Stand),
            Self::Nothing | Self::Hint | Self::Quit | Self::Unknown => None,
        }
    }

    fn from_word(word: &str) -> Self {
        match word {
            "" => Self::Nothing,
            "y" | "yes" | "예" | "네" => Self::Yes,
            "n" | "no" | "아니오" | "아니요" => Self::No,
            "?" | "hint" | "힌트" => Self::Hint,
            "q" | "quit" | "종료" => Self::Quit,
            "insurance" => Self::Action(Action::Insure),
            _ => match Action::iter().find(|&action| names(word, action)) {
                Some(action) => Self::Action(action),
                None => Self::Unknown,
            },
        }
    }
}

/// Whether `word` is the key for `action`, or its name in some language.
fn names(word: &str, action: Action) -> bool {
    word == key_for(action).to_string()
        || Language::iter().any(|language| word == action.explain(language))
}

/// The key that makes a move.
pub(crate) fn key_for(action: Action) -> char {
    match action {
        Action::Hit => 'h',
        Action::Stand => 's',
        Action::Double => 'd',
        Action::Split => 'p',
        Action::Surrender => 'r',
        Action::Insure => 'i',
        Action::Decline => 'n',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_move_is_understood() {
        for typed in ["h", " HIT\r", "ｈ", "ㅗ", "ㅗㅑㅅ", "히트", "y", "ㅛ", "네"] {
            assert_eq!(
                Answer::read(typed).action(Actions::STAND),
                Some(Action::Hit),
                "{typed}"
            );
        }
    }

    #[test]
    fn yes_and_no_answer_an_offer() {
        let offer = Actions::of(&[Action::Surrender, Action::Decline]);
        assert_eq!(Answer::read("예").action(offer), Some(Action::Surrender));
        assert_eq!(Answer::read("아니요").action(offer), Some(Action::Decline));
    }
}
