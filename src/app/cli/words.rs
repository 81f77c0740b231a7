//! The words for a failure or a warning, and for a rule or a side bet that can't be had.

use std::io;
use std::path::Path;

use crate::app::text::Locale;
use crate::language::{Explain, Language, Phrase, Text, say, text};
use crate::settings::side_bet_title;

pub(super) fn error(locale: Locale, message: &impl Explain) -> String {
    let message = locale.say(message);
    say!(locale, "error: {message}", "오류: {message}")
}

pub(super) fn warning(locale: Locale, message: &impl Explain) -> String {
    let message = locale.say(message);
    say!(locale, "warning: {message}", "경고: {message}")
}

/// A message about the flag or file that `subject` names.
pub(super) fn about(subject: &str, message: &impl Explain) -> Text {
    Text::new(|language| format!("{subject}: {}", message.explain(language)))
}

pub(super) fn cannot_write_output(error: &io::Error) -> Text {
    text!(
        "can't write the output: {error}",
        "출력할 수 없습니다: {error}"
    )
}

pub(super) const RULE_IS_CHOSEN_ALREADY: Phrase = Phrase(
    "--rule has chosen the rule already",
    "--rule로 이미 규칙을 골랐습니다",
);
pub(super) const FILE_HAS_NO_SETTINGS: Phrase = Phrase(
    "the file has no settings, so it changes nothing",
    "파일에 설정이 없어 아무것도 바뀌지 않습니다",
);

pub(super) fn no_rule_but_a_file(name: &str, file: &Path) -> Text {
    let file = file.display();
    text!(
        "no rule is called {name}, but there is a file: try --rule {file}",
        "{name} 규칙은 없지만 같은 이름의 파일이 있습니다. --rule {file}처럼 써 보세요"
    )
}

pub(super) const NOT_A_SIDE_BET: Phrase = Phrase(
    "write it as NAME=CHIPS, such as 21+3=5",
    "21+3=5처럼 이름=칩 형식으로 쓰세요",
);

pub(super) fn side_bet_given_twice(name: &str) -> Text {
    Text::new(|language| {
        let name = side_bet_to_type(language, name);
        say!(
            language,
            "{name} is given twice",
            "{name} 베팅을 두 번 지정했습니다"
        )
    })
}

pub(super) fn side_bets_are(names: &[&str]) -> Text {
    Text::new(|language| {
        let names = names.iter().map(|name| side_bet_to_type(language, name));
        let names = itertools::join(names, ", ");
        say!(
            language,
            "this table's side bets are {names}",
            "이 테이블의 사이드 베팅은 {names}입니다"
        )
    })
}

/// A side bet's title, and the name to type if that differs: "버스터(buster)".
fn side_bet_to_type(language: Language, name: &str) -> String {
    let title = side_bet_title(language, name);
    if title == name {
        name.to_owned()
    } else {
        format!("{title}({name})")
    }
}

pub(super) fn no_side_bets_but_could_offer(name: &str) -> Text {
    text!(
        "this table has no side bets; offer one with --set side_bets={name}",
        "이 테이블에는 사이드 베팅이 없습니다. --set side_bets={name}처럼 추가하세요"
    )
}
