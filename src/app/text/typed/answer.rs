//! The words that answer a question at the table.

use strum::IntoEnumIterator;

use super::keyboard::latin_keys;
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
    pub fn read(typed: &str) -> Self {
        let word = fold(typed);
        Self::from_word(&word)
            .or_else(|| Self::from_word(&latin_keys(&word)))
            .unwrap_or(Self::Unknown)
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
            _ => None,
        }
    }

    fn from_word(word: &str) -> Option<Self> {
        let names = |action: &Action| {
            word.chars().eq([key_for(*action)])
                || Language::iter().any(|language| action.explain(language) == word)
        };
        Some(match word {
            "" => Self::Nothing,
            "y" | "yes" | "예" | "네" => Self::Yes,
            "n" | "no" | "아니오" | "아니요" => Self::No,
            "?" | "hint" | "힌트" => Self::Hint,
            "q" | "quit" | "종료" => Self::Quit,
            "insurance" => Self::Action(Action::Insure),
            _ => Self::Action(Action::iter().find(names)?),
        })
    }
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

/// The key that was pressed to type `letter`, in lower case, whatever the layout.
pub(crate) fn key_behind(letter: char) -> Option<char> {
    itertools::Itertools::exactly_one(latin_keys(&fold(&letter.to_string())).chars()).ok()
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
