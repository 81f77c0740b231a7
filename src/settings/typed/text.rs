//! Typed text: what it means, and how to show it safely.

use unicode_normalization::UnicodeNormalization;

use crate::language::Text;
use crate::settings::words;

/// The longest name of a player or a rule, in characters.
pub(crate) const MAX_NAME: usize = 32;

/// The most characters that a message repeats of what was typed.
const MAX_QUOTED: usize = 40;

/// How alike two words must be, from 0 to 1, for one to be taken as a slip for the other.
const LIKENESS_OF_A_SLIP: f64 = 0.75;

/// Text as it was meant: trimmed, in lower case, and with full-width forms made plain.
pub(crate) fn fold(typed: &str) -> String {
    let plain: String = typed.nfkc().collect();
    plain.trim().to_lowercase()
}

/// The items of a list that is split by spaces or commas.
pub(crate) fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(|letter: char| letter == ',' || letter.is_whitespace())
        .filter(|item| !item.is_empty())
}

/// Whether a terminal would obey `letter` rather than show it.
pub(crate) fn is_control(letter: char) -> bool {
    let breaks_the_line = matches!(letter, '\u{2028}' | '\u{2029}');
    let sets_the_direction = matches!(
        letter,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    letter.is_control() || breaks_the_line || sets_the_direction
}

/// One line that is safe to print: control codes are spelled out.
pub(crate) fn printable(text: &str) -> String {
    let mut line = String::new();
    for letter in text.chars() {
        if is_control(letter) {
            line.extend(letter.escape_default());
        } else {
            line.push(letter);
        }
    }
    line
}

/// The start of `typed` in quotes, for a message about it.
pub(crate) fn quoted(typed: &str) -> String {
    let start: String = typed.chars().take(MAX_QUOTED).collect();
    let more = if start.len() < typed.len() { "..." } else { "" };
    format!("\"{}{more}\"", printable(&start))
}

/// A name for a player or a rule, trimmed and with its letters composed.
pub(crate) fn parse_name(typed: &str) -> Result<String, Text> {
    let name: String = typed.trim().nfc().collect();
    if name.chars().any(is_control) {
        return Err(Text::of(&words::CONTROL_CODE_IN_NAME));
    }
    if name.is_empty() || name.chars().count() > MAX_NAME {
        return Err(words::wrong_name_length(MAX_NAME));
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
        .filter(|candidate| likeness(candidate) > LIKENESS_OF_A_SLIP)
        .max_by(|one, other| likeness(one).total_cmp(&likeness(other)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_are_spelled_out() {
        assert_eq!(printable("민\x1b[2J\n\u{202e}"), r"민\u{1b}[2J\n\u{202e}");
    }
}
