//! The words on felt signs and forums, such as `6D H17 DAS LS`, as settings.

use super::notation::read;
use super::setting::Setting::{
    self, DealerHitsSoft17, Decks, DoubleAfterSplit, DoubleOn, HitSplitAces, HoleCard, ResplitAces,
    Surrender,
};
use super::typed::fold;

const ABBREVIATIONS: &[Abbreviation] = &[
    word("sd", Decks, "1"),
    word("dd", Decks, "2"),
    word("h17", DealerHitsSoft17, "true").when_off("false"),
    word("s17", DealerHitsSoft17, "false").when_off("true"),
    word("das", DoubleAfterSplit, "true").when_off("false"),
    word("ndas", DoubleAfterSplit, "false").when_off("true"),
    word("doa", DoubleOn, "any"),
    word("da2", DoubleOn, "any"),
    word("d9", DoubleOn, "9-11").when_off("any"),
    word("d10", DoubleOn, "10-11").when_off("any"),
    word("ls", Surrender, "late").when_off("none"),
    word("es", Surrender, "early").when_off("none"),
    word("es10", Surrender, "early-10").when_off("none"),
    word("ns", Surrender, "none"),
    word("rsa", ResplitAces, "true").when_off("false"),
    word("nrsa", ResplitAces, "false").when_off("true"),
    word("hsa", HitSplitAces, "true").when_off("false"),
    word("enhc", HoleCard, "none").when_off("peek"),
    word("obo", HoleCard, "obo").when_off("peek"),
];

/// A fixed word that stands for one value of a setting. It works as a key too: `das = false`.
#[derive(Clone, Copy)]
pub(super) struct Abbreviation {
    word: &'static str,
    pub setting: Setting,
    value: &'static str,
    /// What `word = false` stands for, if that says anything clear.
    value_when_off: Option<&'static str>,
}

const fn word(word: &'static str, setting: Setting, value: &'static str) -> Abbreviation {
    Abbreviation {
        word,
        setting,
        value,
        value_when_off: None,
    }
}

impl Abbreviation {
    const fn when_off(mut self, value: &'static str) -> Self {
        self.value_when_off = Some(value);
        self
    }

    /// The abbreviation that was `typed`, in any letter case.
    pub fn named(typed: &str) -> Option<Self> {
        let word = fold(typed);
        ABBREVIATIONS
            .iter()
            .copied()
            .find(|known| known.word == word)
    }

    /// The value of the setting for `word = written`. What says nothing clear stays as it is, to be
    /// judged under the setting's own key.
    pub fn value_when_set_to(self, written: &str) -> &str {
        match read::switch(&fold(written)) {
            Some(true) => self.value,
            Some(false) => self.value_when_off.unwrap_or(written),
            None => written,
        }
    }
}

/// What one word of shorthand stands for.
#[cfg(feature = "cli")]
pub(super) struct Meaning {
    pub setting: Setting,
    pub value: String,
}

/// What a `typed` word stands for: `6D`, `75%`, `3:2`, or an [`Abbreviation`].
#[cfg(feature = "cli")]
pub(super) fn meaning_of(typed: &str) -> Option<Meaning> {
    let word = fold(typed);
    let means = |setting, value: &str| Meaning {
        setting,
        value: value.to_owned(),
    };
    if let Some(decks) = word.strip_suffix('d')
        && is_number(decks)
    {
        return Some(means(Decks, decks));
    }
    if let Some(percent) = word.strip_suffix('%')
        && is_number(percent)
    {
        return Some(means(Setting::Penetration, &word));
    }
    if let Some((paid, staked)) = word.split_once(':')
        && is_number(paid)
        && is_number(staked)
    {
        return Some(means(Setting::BlackjackPays, &word));
    }
    let abbreviation = Abbreviation::named(typed)?;
    Some(means(abbreviation.setting, abbreviation.value))
}

#[cfg(feature = "cli")]
fn is_number(text: &str) -> bool {
    let is_digit_or_point = |letter: char| letter.is_ascii_digit() || letter == '.';
    !text.is_empty() && text.chars().all(is_digit_or_point)
}

/// Every abbreviation, and an example of each kind of word that holds a number.
#[cfg(feature = "cli")]
pub(super) fn all_words() -> Vec<String> {
    let mut words = vec!["1D-32D".to_owned()];
    for abbreviation in ABBREVIATIONS {
        words.push(abbreviation.word.to_uppercase());
    }
    words.push("3:2".to_owned());
    words.push("75%".to_owned());
    words
}
