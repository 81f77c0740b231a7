//! The entries of `--set`, and of shorthand after `--rule`.

use toml::de::DeValue;

use super::Entry;
use super::file::Source;
use crate::language::text;
use crate::settings::error::{Origin, SettingError};
use crate::settings::shorthand;
use crate::settings::typed::quoted;

impl Entry {
    /// The entry of one `--set KEY=VALUE`.
    pub fn from_flag(flag: &str) -> Result<Self, SettingError> {
        let origin = Origin::Flag("--set".to_owned());
        let Some((key, value)) = flag.split_once('=') else {
            let flag = quoted(flag);
            return Err(origin.error(text!(
                "{flag} should be KEY=VALUE, as in decks=6",
                "{flag}: decks=6처럼 KEY=VALUE 형식으로 쓰세요",
            )));
        };
        let source = Source {
            text: value.trim(),
            file: "",
        };
        let parsed = DeValue::parse(source.text).ok();
        Self::new(
            key,
            &parsed.map_or_else(|| value.to_owned(), |parsed| source.text_of(key, &parsed)),
            origin,
        )
    }

    /// The entries of table shorthand. `None` if no word of it is any.
    pub fn from_shorthand(words: &[&str]) -> Option<Result<Vec<Self>, SettingError>> {
        let read = |mut entries: Vec<Self>, &word: &&str| {
            let entry = Self::from_word(word)?;
            if let Some(other) = entries
                .iter()
                .position(|other| other.key == entry.key && other.value != entry.value)
            {
                let other = quoted(words[other]);
                return Err(entry.error(text!(
                    "this contradicts {other}",
                    "앞의 {other} 설정과 어긋납니다"
                )));
            }
            entries.push(entry);
            Ok(entries)
        };
        words
            .iter()
            .any(|word| shorthand::setting_for(word).is_some())
            .then(|| words.iter().try_fold(Vec::new(), read))
    }

    /// The entry of one word of table shorthand.
    pub fn from_word(word: &str) -> Result<Self, SettingError> {
        let (origin, known) = (
            Origin::Flag(format!("--rule {}", quoted(word))),
            shorthand::all_words(),
        );
        match shorthand::setting_for(word) {
            Some((key, value)) => Self::new(key, &value, origin),
            None => Err(origin.error(text!(
                "unknown word. The words are {known}",
                "알 수 없는 약어입니다. 쓸 수 있는 약어: {known}"
            ))),
        }
    }
}
