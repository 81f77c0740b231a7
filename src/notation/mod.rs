//! Reading what people type, and keeping their text harmless.

#[cfg(feature = "cli")]
pub(crate) mod answer;
mod cards;
#[cfg(feature = "cli")]
mod keyboard;

pub use cards::{CardsError, parse_cards};
use unicode_normalization::UnicodeNormalization;

use crate::language::{Text, text};

/// The longest name of a player or a rule, in characters.
pub(crate) const MAX_NAME: usize = 32;

/// Text as it was meant: trimmed, in lower case, and with full-width forms made plain.
pub(crate) fn fold(typed: &str) -> String {
    typed
        .nfkc()
        .collect::<String>()
        .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
        .to_lowercase()
}

/// The items of a list that is split by spaces or commas.
pub(crate) fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
}

/// Whether a terminal would obey `c` rather than show it.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line that is safe to print: control codes are spelled out.
pub(crate) fn printable(text: &str) -> String {
    text.chars().map(|c| if is_control(c) { c.escape_default().collect() } else { String::from(c) }).collect()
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
        return Err(text!("a name can't contain control codes", "이름에는 제어 문자를 넣을 수 없습니다"));
    }
    if !(1..=MAX_NAME).contains(&name.chars().count()) {
        return Err(text!("a name has 1 to {MAX_NAME} characters", "이름은 1~{MAX_NAME}자여야 합니다"));
    }
    Ok(name)
}

/// A whole number from folded text. It may group its thousands, and end in `.0`.
pub(crate) fn parse_whole(text: &str) -> Option<u64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let mut groups = whole.strip_prefix('+').unwrap_or(whole).split([',', '_']);
    let first = groups.next()?;
    let well_formed =
        !first.is_empty() && groups.all(|group| group.len() == 3) && matches!(fraction, "0" | "00");
    well_formed.then(|| whole.replace([',', '_'], "").parse().ok())?
}

/// The candidate that `typed` is most likely a slip for.
pub(crate) fn nearest<S: AsRef<str>>(typed: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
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
    fn whole_numbers_are_read_without_guessing() {
        let read = |text| parse_whole(&fold(text));
        assert_eq!(["10", " １０\r", "1,000", "1_000", "6.0"].map(read), [10, 10, 1000, 1000, 6].map(Some));
        for junk in ["", "-5", "1e99", "1,5", "2.5", "1.000", "+", ",000", "99999999999999999999"] {
            assert_eq!(read(junk), None, "{junk}");
        }
    }

    #[test]
    fn control_codes_are_spelled_out() {
        assert_eq!(printable("민\x1b[2J\n\u{202e}"), r"민\u{1b}[2J\n\u{202e}");
    }
}
