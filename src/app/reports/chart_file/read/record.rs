//! A row of a file, cut into its fields.

use std::collections::BTreeSet;

use itertools::Itertools;

/// What stands in a cell to say that it is empty, or draws a line across a table.
const DASHES: [char; 4] = ['-', '–', '—', ':'];

/// A row that isn't empty.
#[derive(Clone)]
pub(super) struct Record {
    /// The line that it starts on, counted from 1.
    pub line: usize,
    pub fields: Vec<String>,
}

impl Record {
    /// The rows of `text`, whatever its line endings.
    pub fn all_in(text: &str, separator: u8) -> Vec<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());

        let mut records = Vec::new();
        // Text that is in memory, in rows of any length, can't fail to be read.
        for row in reader.records().flatten() {
            let record = Self {
                line: row.position().map_or(0, |start| line_at(start, &text)),
                fields: row.iter().map(tidied).collect(),
            };
            if record.fields.iter().any(|field| !field.is_empty()) {
                records.push(record);
            }
        }
        remove_spacer_columns(&mut records);
        records
    }

    /// The field at `place`, which is empty past the end of a short row.
    pub fn field(&self, place: usize) -> &str {
        self.fields.get(place).map_or("", String::as_str)
    }

    /// All of the fields as one text.
    pub fn text(&self) -> String {
        let filled = self.fields.iter().filter(|field| !field.is_empty());
        itertools::join(filled, " ")
    }
}

/// Removes the columns that are empty in every row, and only make a gap before some other.
fn remove_spacer_columns(records: &mut [Record]) {
    let mut filled_places = BTreeSet::new();
    for record in records.iter() {
        filled_places.extend(record.fields.iter().positions(|field| !field.is_empty()));
    }
    let is_spacer = |place| !filled_places.contains(&place) && filled_places.last() > Some(&place);
    for record in records {
        let fields = record.fields.drain(..).enumerate();
        let kept = fields.filter(|&(place, _)| !is_spacer(place));
        record.fields = kept.map(|(_, field)| field).collect();
    }
}

/// The `csv` crate starts a row where the last one ended, which is before any blank lines.
fn line_at(start: &csv::Position, text: &str) -> usize {
    let rest = text.bytes().skip(start.byte() as usize);
    let blank_lines = rest.take_while(|&byte| byte == b'\n').count();
    start.line() as usize + blank_lines
}

fn tidied(field: &str) -> String {
    // Quotes that follow a space, as in `hard, "16"`, are still in the field.
    let field = field.trim().trim_matches('"').trim();
    let field = without_bold_type(field);
    if field.chars().all(|letter| DASHES.contains(&letter)) {
        String::new()
    } else {
        field.to_owned()
    }
}

/// A table in Markdown may have `**16**`.
fn without_bold_type(field: &str) -> &str {
    let Some(rest) = field.strip_prefix("**") else {
        return field;
    };
    rest.strip_suffix("**").unwrap_or(field)
}
