//! What is wrong with the cards or the name that someone typed.

use crate::language::{Explain, Language, Phrase, Text, explained_error, say, text};
use crate::settings::typed::{CardsError, quoted};

pub(crate) const CONTROL_CODE_IN_NAME: Phrase = Phrase(
    "a name can't contain control codes",
    "이름에는 제어 문자를 넣을 수 없습니다",
);

pub(crate) fn wrong_name_length(most: usize) -> Text {
    text!(
        "a name has 1 to {most} characters",
        "이름은 1~{most}자여야 합니다"
    )
}

impl Explain for CardsError {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::Unknown(word) => {
                let word = quoted(word);
                say!(
                    language,
                    "unknown card {word}: write a rank (A, 2-10, J, Q, K) and, if you like, a suit (S, H, D, C), as in AS or 10h",
                    "알 수 없는 카드입니다({word}). AS, 10h처럼 랭크(A, 2~10, J, Q, K)를 쓰고, 필요하면 무늬(S, H, D, C)를 붙이세요",
                )
            }
            Self::TooMany(card, 0) => say!(
                language,
                "the deck holds no {card}",
                "덱에 {card} 카드가 없습니다"
            ),
            Self::TooMany(card, held) => say!(
                language,
                "too many of {card}: the deck holds only {held}",
                "{card} 카드가 너무 많습니다. 덱에는 {held}장뿐입니다",
            ),
        }
    }
}

explained_error!(CardsError);
