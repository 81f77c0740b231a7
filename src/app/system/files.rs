//! Reading a text file, however an editor saved it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::language::{Text, text};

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
    File::open(path)
        .and_then(|file| file.take(1024 * limit + 1).read_to_end(&mut bytes))
        .map_err(Unreadable::Failed)?;
    if bytes.len() as u64 > 1024 * limit {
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
    pub fn about(&self, path: &Path) -> Text {
        let file = path.display();
        match self {
            Self::Failed(error) => {
                text!(
                    "can't read {file}: {error}",
                    "{file} 파일을 읽을 수 없습니다: {error}"
                )
            }
            Self::TooLarge(limit) => {
                text!(
                    "{file} is over the limit of {limit} KiB",
                    "{file} 파일이 {limit} KiB 제한을 넘습니다"
                )
            }
            Self::NotText => text!(
                "{file} isn't UTF-8 or UTF-16 text with a byte-order mark; save it as UTF-8",
                "{file} 파일은 UTF-8도, BOM이 있는 UTF-16도 아닙니다. UTF-8로 저장하세요"
            ),
        }
    }
}
