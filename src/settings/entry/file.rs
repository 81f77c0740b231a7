//! The entries of a rule file.

use std::ops::Range;

use itertools::Itertools;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Entry;
use super::plain_spaces::with_plain_spaces;
use crate::language::Text;
use crate::settings::error::{Origin, SettingError};
use crate::settings::key::Key;
use crate::settings::words;

impl Entry {
    /// The entries of a rule file called `file`.
    pub fn from_toml(text: &str, file: &str) -> Result<Vec<Self>, SettingError> {
        let text = with_plain_spaces(&text.replace("\r\n", "\n").replace('\r', "\n"));
        let source = Source { text: &text, file };
        let table = DeTable::parse(&text).map_err(|error| source.syntax_error(&error))?;
        let mut entries = Vec::new();
        source.collect("", table.get_ref(), &mut entries)?;
        Ok(entries)
    }
}

/// The text of a rule file, with its name.
pub(super) struct Source<'a> {
    pub text: &'a str,
    pub file: &'a str,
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
            return Err(entry.error(Text::of(&words::SET_TWICE)));
        }
        if (value.get_ref().is_array() || value.get_ref().is_table()) && !entry.key.takes_list() {
            return Err(entry.bad_value());
        }
        Ok(entry)
    }

    /// A value as text, with a whole number in plain digits unless `key` takes the user's own words.
    pub fn text_of(&self, key: &str, value: &Spanned<DeValue<'_>>) -> String {
        let written = self.text.get(value.span()).unwrap_or_default().to_owned();
        match value.get_ref() {
            DeValue::String(text) => text.to_string(),
            _ if Key::named(key).is_some_and(Key::takes_free_text) => written,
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
        let line = self.text.lines().nth(self.lines_before(span.start));
        let line = line.unwrap_or_default().trim();
        self.origin(span)
            .error(syntax_problem(line, error.message()))
    }
}

/// What is wrong with a `line` that the TOML parser has refused, for this `cause`.
fn syntax_problem(line: &str, cause: &str) -> Text {
    // The parser's errors have no kinds, only messages.
    if cause.contains("duplicate key") {
        let key = line.split('=').next().unwrap_or_default();
        return words::under_key(key.trim(), &Text::of(&words::SET_TWICE));
    }
    // `decks: 6` is a likely slip, and still shows which key was meant.
    let first_word = line.split(['=', ':']).next().unwrap_or_default();
    match Key::named(first_word) {
        Some(key) => words::invalid_toml_after(key, line, cause),
        None => words::invalid_toml(line, cause),
    }
}
