//! A row of a file, cut into its fields.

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

/// The `csv` crate starts a row where the last one ended, which is before any blank lines.
fn line_at(start: &csv::Position, text: &str) -> usize {
    let rest = text.bytes().skip(start.byte() as usize);
    let blank_lines = rest.take_while(|&byte| byte == b'\n').count();
    start.line() as usize + blank_lines
}

fn tidied(field: &str) -> String {
    // Quotes that follow a space, as in `hard, "16"`, are still in the field.
    let field = field.trim().trim_matches('"').trim();
    if field.chars().all(|letter| DASHES.contains(&letter)) {
        String::new()
    } else {
        field.to_owned()
    }
}
