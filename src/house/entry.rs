//! Settings as they were written, in a file or on the command line.

use std::ops::Range;

use itertools::Itertools;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::Origin;
use super::{Key, SettingError};
use crate::language::{Text, say, text};
use crate::notation::quoted;

/// One `key = value`. Every value is kept as text, so a number means the same with quotes or without.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(super) key: Key,
    pub(super) value: String,
    pub(super) origin: Origin,
}

impl Entry {
    /// The entries of a rule file called `file`.
    pub fn from_toml(text: &str, file: &str) -> Result<Vec<Self>, SettingError> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        // Text copied from a web page or typed in Korean has spaces that only look ordinary.
        let text = text.replace(['\u{a0}', '\u{3000}'], " ");
        let source = Source { text: &text, file };
        let table = DeTable::parse(&text).map_err(|error| source.syntax_error(&error))?;
        let mut entries = Vec::new();
        source.collect("", table.get_ref(), &mut entries)?;
        Ok(entries)
    }

    /// The entry of one `--set KEY=VALUE`.
    #[cfg(feature = "cli")]
    pub fn from_flag(flag: &str) -> Result<Self, SettingError> {
        let Some((key, value)) = flag.split_once('=') else {
            let flag = quoted(flag);
            return Err(Origin::Flag.error(text!(
                "{flag} should be KEY=VALUE, as in decks=6",
                "{flag}: decks=6처럼 KEY=VALUE 형식으로 쓰세요",
            )));
        };
        let key = Key::read(key).map_err(|problem| Origin::Flag.error(problem))?;
        let parsed = DeValue::parse(value.trim()).ok();
        let value = parsed.as_ref().and_then(|parsed| parsed.get_ref().as_str()).unwrap_or(value);
        Ok(Self { key, value: value.to_owned(), origin: Origin::Flag })
    }

    /// Whether this entry chooses the rule to start from.
    #[cfg(feature = "cli")]
    pub fn is_base(&self) -> bool {
        self.key == Key::Base
    }

    /// A problem with this entry, under its key.
    pub fn error(&self, problem: Text) -> SettingError {
        use crate::language::Explain;
        self.origin.error(Text::new(|language| format!("{}: {}", self.key, problem.explain(language))))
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
            let (origin, name) = (self.origin(name.span()), format!("{prefix}{}", name.get_ref()));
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
        let key = Key::read(name).map_err(|problem| origin.error(problem))?;
        let entry = Entry { key, value: self.text_of(value), origin };
        if earlier.iter().any(|other| other.key == key) {
            return Err(entry.error(text!("this key is set twice", "같은 키가 두 번 나옵니다")));
        }
        let is_compound = value.get_ref().is_array() || value.get_ref().is_table();
        if is_compound && !matches!(key, Key::RemovedRanks | Key::Points(_)) {
            return Err(entry.bad_value());
        }
        Ok(entry)
    }

    fn text_of(&self, value: &Spanned<DeValue<'_>>) -> String {
        match value.get_ref() {
            DeValue::String(text) => text.to_string(),
            DeValue::Array(items) => format!("[{}]", items.iter().map(|item| self.text_of(item)).join(", ")),
            _ => self.text.get(value.span()).unwrap_or_default().to_owned(),
        }
    }

    fn origin(&self, span: Range<usize>) -> Origin {
        Origin::Line { file: self.file.to_owned(), line: self.lines_before(span.start) + 1 }
    }

    fn lines_before(&self, offset: usize) -> usize {
        self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    fn syntax_error(&self, error: &toml::de::Error) -> SettingError {
        let span = error.span().unwrap_or_default();
        let line = self.text.lines().nth(self.lines_before(span.start)).unwrap_or_default().trim();
        let key = line.split(['=', ':']).next().and_then(|key| Key::read(key).ok());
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
