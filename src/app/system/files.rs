//! Reading a text file, however an editor saved it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::words;
use crate::language::Text;

/// Why a file gave no text.
pub(crate) enum Unreadable {
    Failed(io::Error),
    /// It is over this many KiB.
    TooLarge(u64),
    NotText,
}

/// The text of a file of at most `limit` KiB, in UTF-8 or in UTF-16 with its byte-order mark.
pub(crate) fn read_text(path: &Path, limit: u64) -> Result<String, Unreadable> {
    let decoded = decode(path, limit)?;
    if decoded.has_errors {
        return Err(Unreadable::NotText);
    }
    Ok(decoded.text)
}

/// Like [`read_text`], but bytes of any other encoding become `\u{fffd}`, and the rest is read.
pub(crate) fn read_text_leniently(path: &Path, limit: u64) -> Result<String, Unreadable> {
    Ok(decode(path, limit)?.text)
}

struct Decoded {
    text: String,
    has_errors: bool,
}

fn decode(path: &Path, limit: u64) -> Result<Decoded, Unreadable> {
    let mut bytes = Vec::new();
    let most_bytes = 1024 * limit;
    let file = File::open(path).map_err(Unreadable::Failed)?;
    // One byte more is enough to tell that it is too large.
    let mut start = file.take(most_bytes + 1);
    start.read_to_end(&mut bytes).map_err(Unreadable::Failed)?;
    if bytes.len() as u64 > most_bytes {
        return Err(Unreadable::TooLarge(limit));
    }
    // In spite of its name, this reads UTF-16 too if the bytes begin with that byte-order mark.
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
    if text.contains('\0') {
        return Err(Unreadable::NotText);
    }
    Ok(Decoded {
        text: text.into_owned(),
        has_errors,
    })
}

impl Unreadable {
    /// What to say of the file at `path`.
    pub fn about(&self, path: &Path) -> Text {
        match self {
            Self::Failed(error) => words::cannot_read(path, error),
            Self::TooLarge(limit) => words::file_too_large(path, *limit),
            Self::NotText => words::file_not_text(path),
        }
    }
}
