//! The entries of a rule file.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::plain_spaces::with_plain_spaces;
use super::{Entry, toml_value};
use crate::language::Text;
use crate::settings::error::{Origin, SettingError};
use crate::settings::key::Key;
use crate::settings::words;

impl Entry {
    /// The entries in the `text` of a rule file called `file_name`.
    pub fn from_toml(text: &str, file_name: &str) -> Result<Vec<Self>, SettingError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let text = with_plain_spaces(&text);
        let reader = FileReader {
            file_name,
            text: &text,
            entries: Vec::new(),
        };
        reader.read()
    }
}

/// A rule file, and the entries that have been found in it so far.
struct FileReader<'a> {
    file_name: &'a str,
    text: &'a str,
    entries: Vec<Entry>,
}

impl FileReader<'_> {
    fn read(mut self) -> Result<Vec<Entry>, SettingError> {
        let table = DeTable::parse(self.text).map_err(|error| self.syntax_error(&error))?;
        self.read_table("", table.get_ref())?;
        Ok(self.entries)
    }

    /// To TOML, `points.A = 1` is `A = 1` in a table called `points`. The `prefix` joins them again.
    fn read_table(&mut self, prefix: &str, table: &DeTable<'_>) -> Result<(), SettingError> {
        for (name, value) in table {
            let key = format!("{prefix}{}", name.get_ref());
            // An empty `[points]` is harmless. Any other empty table is taken for a value, and refused.
            if let Some(inner) = value.get_ref().as_table()
                && (!inner.is_empty() || key.eq_ignore_ascii_case("points"))
            {
                self.read_table(&format!("{key}."), inner)?;
            } else {
                let origin = self.origin_at(name.span().start);
                self.read_entry(&key, value, origin)?;
            }
        }
        Ok(())
    }

    fn read_entry(
        &mut self,
        key: &str,
        value: &Spanned<DeValue<'_>>,
        origin: Origin,
    ) -> Result<(), SettingError> {
        let text = toml_value::as_text(value, key, self.text);
        let entry = Entry::new(key, &text, origin)?;
        // TOML refuses a repeated key itself, but to TOML `decks` and `Decks` are two.
        if self.entries.iter().any(|earlier| earlier.key == entry.key) {
            return Err(entry.error(Text::of(&words::SET_TWICE)));
        }
        let is_list = matches!(value.get_ref(), DeValue::Array(_) | DeValue::Table(_));
        if is_list && !entry.key.takes_list() {
            return Err(entry.bad_value());
        }
        self.entries.push(entry);
        Ok(())
    }

    fn syntax_error(&self, error: &toml::de::Error) -> SettingError {
        let offset = error.span().unwrap_or_default().start;
        let problem = syntax_problem(self.line_at(offset).trim(), error.message());
        self.origin_at(offset).error(problem)
    }

    fn origin_at(&self, offset: usize) -> Origin {
        Origin::Line {
            file: self.file_name.to_owned(),
            line: self.lines_before(offset) + 1,
        }
    }

    fn line_at(&self, offset: usize) -> &str {
        let index = self.lines_before(offset);
        self.text.lines().nth(index).unwrap_or_default()
    }

    fn lines_before(&self, offset: usize) -> usize {
        let before = self.text.bytes().take(offset);
        before.filter(|&byte| byte == b'\n').count()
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
