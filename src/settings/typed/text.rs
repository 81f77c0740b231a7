//! Typed text: what it means, and how to show it safely.

use unicode_normalization::UnicodeNormalization;

use crate::language::{Text, text};

/// The longest name of a player or a rule, in characters.
pub(crate) const MAX_NAME: usize = 32;

/// Text as it was meant: trimmed, in lower case, and with full-width forms made plain.
pub(crate) fn fold(typed: &str) -> String {
    typed.nfkc().collect::<String>().trim().to_lowercase()
}

/// The items of a list that is split by spaces or commas.
pub(crate) fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c == ',' || c.is_whitespace())
        .filter(|item| !item.is_empty())
}

/// Whether a terminal would obey `c` rather than show it.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line that is safe to print: control codes are spelled out.
pub(crate) fn printable(text: &str) -> String {
    text.chars()
        .map(|c| {
            if is_control(c) {
                c.escape_default().collect()
            } else {
                String::from(c)
            }
        })
        .collect()
}

/// The start of `typed` in quotes, for a message about it.
pub(crate) fn quoted(typed: &str) -> String {
    const SHOWN: usize = 40;
    let start: String = typed.chars().take(SHOWN).collect();
    let more = if start.len() < typed.len() { "..." } else { "" };
    format!("\"{}{more}\"", printable(&start))
}

/// A name for a player or a rule, trimmed and with its letters composed.
pub(crate) fn parse_name(typed: &str) -> Result<String, Text> {
    let name: String = typed.trim().nfc().collect();
    if name.chars().any(is_control) {
        return Err(text!(
            "a name can't contain control codes",
            "이름에는 제어 문자를 넣을 수 없습니다"
        ));
    }
    if !(1..=MAX_NAME).contains(&name.chars().count()) {
        return Err(text!(
            "a name has 1 to {MAX_NAME} characters",
            "이름은 1~{MAX_NAME}자여야 합니다"
        ));
    }
    Ok(name)
}

/// The candidate that `typed` is most likely a slip for.
pub(crate) fn nearest<S: AsRef<str>>(
    typed: &str,
    candidates: impl IntoIterator<Item = S>,
) -> Option<S> {
    let typed: String = fold(typed).chars().take(MAX_NAME).collect();
    let likeness = |candidate: &S| strsim::jaro_winkler(&typed, &fold(candidate.as_ref()));
    candidates
        .into_iter()
        .filter(|candidate| likeness(candidate) > 0.75)
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_are_spelled_out() {
        assert_eq!(printable("민\x1b[2J\n\u{202e}"), r"민\u{1b}[2J\n\u{202e}");
    }
}
