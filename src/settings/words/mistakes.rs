//! What is wrong with one key or one value, and where it stands.

use super::allowed_values;
use crate::language::{Explain, Language, Phrase, Text, explained_error, say, text};
use crate::settings::error::{Origin, SettingError};
use crate::settings::key::Key;
use crate::settings::typed::{printable, quoted};

impl Explain for SettingError {
    fn explain(&self, language: Language) -> String {
        let problem = self.problem.explain(language);
        let message = match &self.origin {
            Origin::Line { file, line } => say!(
                language,
                "{file}, line {line}: {problem}",
                "{file} {line}번째 줄: {problem}"
            ),
            #[cfg(feature = "cli")]
            Origin::Set => format!("--set: {problem}"),
            #[cfg(feature = "cli")]
            Origin::Shorthand(word) => format!("--rule {}: {problem}", quoted(word)),
        };
        printable(&message)
    }
}

explained_error!(SettingError);

/// `problem`, after the key that it is about.
pub(crate) fn under_key(key: &str, problem: &Text) -> Text {
    Text::new(|language| format!("{key}: {}", problem.explain(language)))
}

pub(crate) fn unknown_rule(typed: &str, names: &[String]) -> Text {
    let typed = quoted(typed);
    let names = names.join(", ");
    text!(
        "unknown rule {typed}. The rules are {names}",
        "알 수 없는 규칙입니다({typed}). 규칙 목록: {names}"
    )
}

pub(crate) fn unknown_rule_like(typed: &str, guess: &str, names: &[String]) -> Text {
    let typed = quoted(typed);
    let names = names.join(", ");
    text!(
        "unknown rule {typed}. Did you mean {guess}? The rules are {names}",
        "알 수 없는 규칙입니다({typed}). 혹시 {guess}인가요? 규칙 목록: {names}"
    )
}

pub(crate) fn unknown_key(typed: &str, names: &[String]) -> Text {
    let typed = quoted(typed);
    let names = names.join(", ");
    text!(
        "unknown key {typed}. The keys are {names}",
        "알 수 없는 키입니다({typed}). 키 목록: {names}"
    )
}

pub(crate) fn unknown_key_like(typed: &str, guess: &str) -> Text {
    let typed = quoted(typed);
    text!(
        "unknown key {typed}. Did you mean {guess}?",
        "알 수 없는 키입니다({typed}). 혹시 {guess}인가요?"
    )
}

pub(crate) fn unknown_key_like_points(typed: &str) -> Text {
    let typed = quoted(typed);
    text!(
        "unknown key {typed}. Did you mean points.RANK, where RANK is A, 2 to 10, J, Q or K?",
        "알 수 없는 키입니다({typed}). 혹시 points.RANK인가요? RANK는 A, 2~10, J, Q, K 중 하나입니다",
    )
}

pub(crate) fn no_such_setting(game: &str, its_keys: &[String]) -> Text {
    let keys = its_keys.join(", ");
    text!(
        "{game} doesn't have this setting; it takes {keys}",
        "{game} 규칙에는 이 설정이 없습니다. 가능한 설정: {keys}"
    )
}

pub(crate) fn value_not_allowed(key: Key, value: &str) -> Text {
    let value = quoted(value);
    Text::new(|language| {
        let allowed = allowed_values(key).explain(language);
        say!(
            language,
            "{value} is not allowed; it takes {allowed}",
            "{value} 값은 쓸 수 없습니다. 가능한 값: {allowed}"
        )
    })
}

pub(crate) const SET_TWICE: Phrase = Phrase(
    "this key is set twice; keep one of the lines",
    "같은 키가 두 번 나옵니다. 한 줄만 남기세요",
);

/// The `cause` is the TOML parser's, and is always in English.
pub(crate) fn invalid_toml(line: &str, cause: &str) -> Text {
    let line = quoted(line);
    text!(
        "{line} isn't valid TOML ({cause}). Write key = value, with words in straight quotes",
        "{line} 줄은 올바른 TOML이 아닙니다({cause}). key = value 형식으로 쓰고, 문자열은 곧은 따옴표(\")로 감싸세요",
    )
}

/// The same, for a line that starts with a known `key`.
pub(crate) fn invalid_toml_after(key: Key, line: &str, cause: &str) -> Text {
    let line = quoted(line);
    Text::new(|language| {
        let allowed = allowed_values(key).explain(language);
        say!(
            language,
            "{line} isn't valid TOML ({cause}). Write key = value, with words in straight quotes; {key} takes {allowed}",
            "{line} 줄은 올바른 TOML이 아닙니다({cause}). key = value 형식으로 쓰고, 문자열은 곧은 따옴표(\")로 감싸세요. {key}에 쓸 수 있는 값: {allowed}",
        )
    })
}
