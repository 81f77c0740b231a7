//! Settings as they were written, in a file or on the command line.

use std::ops::Range;

use itertools::Itertools;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::{Origin, SettingError};
use super::key::Key;
use super::shorthand;
use super::typed::quoted;
use crate::language::{Explain, Text, say, text};

/// One `key = value`. Every value is kept as text, so a number means the same with quotes or without.
#[derive(Clone)]
pub(crate) struct Entry {
    pub(super) key: Key,
    pub(super) value: String,
    pub(super) origin: Origin,
}

impl Entry {
    fn new(key: &str, value: &str, origin: Origin) -> Result<Self, SettingError> {
        let (key, value) = shorthand::spelled_out(key, value);
        Ok(Self {
            key: Key::read(key).map_err(|problem| origin.error(problem))?,
            value: value.to_owned(),
            origin,
        })
    }

    /// The entries of a rule file called `file`.
    pub fn from_toml(text: &str, file: &str) -> Result<Vec<Self>, SettingError> {
        let text = with_plain_spaces(&text.replace("\r\n", "\n").replace('\r', "\n"));
        let source = Source { text: &text, file };
        let table = DeTable::parse(&text).map_err(|error| source.syntax_error(&error))?;
        let mut entries = Vec::new();
        source.collect("", table.get_ref(), &mut entries)?;
        Ok(entries)
    }

    /// The entry of one `--set KEY=VALUE`.
    #[cfg(feature = "cli")]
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
    #[cfg(feature = "cli")]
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
    #[cfg(feature = "cli")]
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

    /// Whether this entry chooses the rule to start from.
    #[cfg(feature = "cli")]
    pub fn is_base(&self) -> bool {
        matches!(self.key, Key::Base)
    }

    /// Whether this entry came from `--set`, rather than from a file or from shorthand.
    #[cfg(feature = "cli")]
    pub(super) fn is_from_set(&self) -> bool {
        matches!(&self.origin, Origin::Flag(flag) if flag == "--set")
    }

    /// A problem with this entry, under its key.
    pub fn error(&self, problem: Text) -> SettingError {
        self.origin.error(Text::new(|language| {
            format!("{}: {}", self.key, problem.explain(language))
        }))
    }

    pub(super) fn bad_value(&self) -> SettingError {
        let value = quoted(&self.value);
        self.error(Text::new(|language| {
            let allowed = self.key.allowed(language);
            say!(
                language,
                "{value} is not allowed; it takes {allowed}",
                "{value} 값은 쓸 수 없습니다. 가능한 값: {allowed}"
            )
        }))
    }
}

/// The text of a rule file, with its name.
struct Source<'a> {
    text: &'a str,
    file: &'a str,
}

impl Source<'_> {
    fn collect(
        &self,
        prefix: &str,
        table: &DeTable<'_>,
        entries: &mut Vec<Entry>,
    ) -> Result<(), SettingError> {
        for (name, value) in table {
            let (origin, name) = (
                self.origin(name.span()),
                format!("{prefix}{}", name.get_ref()),
            );
            match value.get_ref().as_table() {
                Some(inner) if !inner.is_empty() || name.eq_ignore_ascii_case("points") => {
                    self.collect(&format!("{name}."), inner, entries)?;
                }
                _ => entries.push(self.entry(&name, value, origin, entries)?),
            }
        }
        Ok(())
    }

    fn entry(
        &self,
        name: &str,
        value: &Spanned<DeValue<'_>>,
        origin: Origin,
        earlier: &[Entry],
    ) -> Result<Entry, SettingError> {
        let entry = Entry::new(name, &self.text_of(name, value), origin)?;
        if earlier.iter().any(|other| other.key == entry.key) {
            return Err(entry.error(set_twice()));
        }
        if (value.get_ref().is_array() || value.get_ref().is_table()) && !entry.key.takes_list() {
            return Err(entry.bad_value());
        }
        Ok(entry)
    }

    /// A value as text, with a whole number in plain digits unless `key` takes the user's own words.
    fn text_of(&self, key: &str, value: &Spanned<DeValue<'_>>) -> String {
        let written = self.text.get(value.span()).unwrap_or_default().to_owned();
        match value.get_ref() {
            DeValue::String(text) => text.to_string(),
            _ if Key::read(key).is_ok_and(Key::takes_words) => written,
            DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
                .map_or(written, |number| number.to_string()),
            DeValue::Array(items) => {
                format!(
                    "[{}]",
                    items.iter().map(|item| self.text_of(key, item)).join(", ")
                )
            }
            _ => written,
        }
    }

    fn origin(&self, span: Range<usize>) -> Origin {
        Origin::Line {
            file: self.file.to_owned(),
            line: self.lines_before(span.start) + 1,
        }
    }

    fn lines_before(&self, offset: usize) -> usize {
        self.text
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n')
            .count()
    }

    fn syntax_error(&self, error: &toml::de::Error) -> SettingError {
        let span = error.span().unwrap_or_default();
        let line = self
            .text
            .lines()
            .nth(self.lines_before(span.start))
            .unwrap_or_default()
            .trim();
        let key = line
            .split(['=', ':'])
            .next()
            .and_then(|key| Key::read(key).ok());
        if error.message().contains("duplicate key") {
            let name = line.split('=').next().unwrap_or_default().trim();
            return self.origin(span).error(Text::new(|language| {
                format!("{name}: {}", set_twice().explain(language))
            }));
        }
        let (line, cause) = (quoted(line), error.message());
        self.origin(span).error(Text::new(|language| {
            let hint = key.map_or_else(String::new, |key| {
                let allowed = key.allowed(language);
                say!(language, "; {key} takes {allowed}", ". {key}에 가능한 값: {allowed}")
            });
            say!(
                language,
                "{line} isn't valid TOML ({cause}). Write key = value, with words in straight quotes{hint}",
                "{line} 줄은 올바른 TOML이 아닙니다({cause}). key = value 형식으로 쓰고, 글자는 곧은 따옴표로 감싸세요{hint}",
            )
        }))
    }
}

fn set_twice() -> Text {
    text!(
        "this key is set twice; keep one of the lines",
        "같은 키가 두 번 나옵니다. 한 줄만 남기세요"
    )
}

/// Text copied from a web page or typed in Korean has spaces that only look ordinary. Outside of
/// quotes, they are taken for ordinary ones.
fn with_plain_spaces(text: &str) -> String {
    // The character that ends the string or the comment being read, and whether the last one escapes.
    let (mut closer, mut is_escaped) = (None, false);
    let plain = |letter| {
        let was_escaped = std::mem::replace(&mut is_escaped, false);
        match (closer, letter) {
            (None, '\u{a0}' | '\u{3000}') => return ' ',
            (None, '"' | '\'') => closer = Some(letter),
            (None, '#') => closer = Some('\n'),
            (Some('"'), '\\') => is_escaped = !was_escaped,
            (Some(end), _) if letter == end && !was_escaped => closer = None,
            _ => {}
        }
        letter
    };
    text.chars().map(plain).collect()
}
