//! The words on felt signs and forums, such as `6D H17 DAS LS`, as settings.

use super::notation::read::switch;
use super::typed::fold;

/// Each word with its key, the value that it stands for, and the value of `WORD=false` if that has one.
const WORDS: &[(&str, &str, &str, Option<&str>)] = &[
    ("sd", "decks", "1", None),
    ("dd", "decks", "2", None),
    ("h17", "dealer_hits_soft_17", "true", Some("false")),
    ("s17", "dealer_hits_soft_17", "false", Some("true")),
    ("das", "double_after_split", "true", Some("false")),
    ("ndas", "double_after_split", "false", Some("true")),
    ("doa", "double_on", "any", None),
    ("da2", "double_on", "any", None),
    ("d9", "double_on", "9-11", Some("any")),
    ("d10", "double_on", "10-11", Some("any")),
    ("ls", "surrender", "late", Some("none")),
    ("es", "surrender", "early", Some("none")),
    ("es10", "surrender", "early-10", Some("none")),
    ("ns", "surrender", "none", None),
    ("rsa", "resplit_aces", "true", Some("false")),
    ("nrsa", "resplit_aces", "false", Some("true")),
    ("hsa", "hit_split_aces", "true", Some("false")),
    ("enhc", "hole_card", "none", Some("peek")),
    ("obo", "hole_card", "obo", Some("peek")),
];

/// The key and the value that one word stands for.
#[cfg(feature = "cli")]
pub(super) fn setting_for(word: &str) -> Option<(&'static str, String)> {
    let word = fold(word);
    let is_number =
        |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_digit() || c == '.');
    match (
        word.strip_suffix('d'),
        word.strip_suffix('%'),
        word.split_once(':'),
    ) {
        (Some(decks), ..) if is_number(decks) => Some(("decks", decks.to_owned())),
        (_, Some(share), _) if is_number(share) => Some(("penetration", word)),
        (.., Some((paid, staked))) if is_number(paid) && is_number(staked) => {
            Some(("blackjack_pays", word))
        }
        _ => WORDS
            .iter()
            .find(|row| row.0 == word)
            .map(|&(_, key, value, _)| (key, value.to_owned())),
    }
}

/// `key = value` spelled out, if the key is one of the words. A value that says nothing clear stays
/// as it is, to be refused under the full key.
pub(super) fn spelled_out<'a>(key: &'a str, value: &'a str) -> (&'a str, &'a str) {
    match (
        WORDS.iter().find(|row| row.0 == fold(key)),
        switch(&fold(value)),
    ) {
        (Some(&(_, key, on, _)), Some(true)) => (key, on),
        (Some(&(_, key, _, Some(off))), Some(false)) => (key, off),
        (Some(&(_, key, ..)), _) => (key, value),
        (None, _) => (key, value),
    }
}

/// The words, for a message.
#[cfg(feature = "cli")]
pub(super) fn all_words() -> String {
    let words = WORDS.iter().map(|row| row.0.to_uppercase());
    itertools::join(
        ["1D-32D".to_owned()]
            .into_iter()
            .chain(words)
            .chain(["3:2".into(), "75%".into()]),
        " ",
    )
}
