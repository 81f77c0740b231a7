//! Why an answer won't do.

use crate::app::session::Obstacle;
use crate::game::GameError;
use crate::language::{Explain, Phrase, Text, say};
use crate::rule::{Action, Actions};
use crate::settings::typed::quoted;

pub(crate) const ANSWER_Y_OR_N: Phrase = Phrase("answer y or n", "y 또는 n으로 답하세요");
pub(crate) const GIVE_A_NUMBER: Phrase = Phrase(
    "give a number, such as 3 or -2",
    "3이나 -2처럼 숫자로 답하세요",
);

pub(crate) fn will_not_do(typed: &str, why: &impl Explain) -> Text {
    let typed = quoted(typed.trim());
    Text::new(|language| {
        let why = why.explain(language);
        say!(
            language,
            "{typed} won't do: {why}",
            "잘못된 입력입니다({typed}). {why}"
        )
    })
}

pub(crate) fn not_among(typed: &str, legal: Actions) -> Text {
    let choices = Text::new(|language| {
        let legal = legal.explain(language);
        say!(
            language,
            "the choices are {legal}",
            "{legal} 중에서 고르세요"
        )
    });
    will_not_do(typed, &choices)
}

pub(crate) fn illegal_move(action: Action, obstacle: Option<Obstacle>, legal: Actions) -> Text {
    let Some(obstacle) = obstacle else {
        return Text::of(&GameError::IllegalMove(action, legal));
    };
    Text::new(|language| {
        let action = action.explain(language);
        let why = obstacle.explain(language);
        let legal = legal.explain(language);
        say!(
            language,
            "you can't {action} now ({why}); the choices are {legal}",
            "지금은 {action}할 수 없습니다. {why}. 가능한 선택: {legal}"
        )
    })
}

pub(crate) const NO_HINTS_IN_AN_EXAM: Phrase = Phrase(
    "there are no hints in an exam",
    "시험 중에는 힌트를 볼 수 없습니다",
);
