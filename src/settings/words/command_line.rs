//! What is wrong with a `--set`, or with shorthand.

use crate::language::{Text, text};
use crate::settings::typed::quoted;

pub(crate) fn not_key_and_value(flag: &str) -> Text {
    let flag = quoted(flag);
    text!(
        "{flag} should be KEY=VALUE, as in decks=6",
        "{flag}: decks=6처럼 KEY=VALUE 형식으로 쓰세요",
    )
}

pub(crate) fn unknown_word(known: &[String]) -> Text {
    let known = known.join(" ");
    text!(
        "unknown word. The words are {known}",
        "알 수 없는 약어입니다. 쓸 수 있는 약어: {known}"
    )
}

pub(crate) fn contradicts(earlier_word: &str) -> Text {
    let word = quoted(earlier_word);
    text!("this contradicts {word}", "앞의 {word} 설정과 어긋납니다")
}
