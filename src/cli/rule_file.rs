//! Reading a rule file, however an editor saved it.

use super::Failure;
use crate::language::text;
use itertools::Itertools;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The largest rule file.
const MAX_FILE_BYTES: usize = 64 * 1024;

/// The text of a file saved as UTF-8 or UTF-16, with a byte-order mark or without.
fn decode(bytes: &[u8]) -> Option<String> {
    let utf_16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd_byte) = bytes.as_chunks();
        String::from_utf16(&pairs.iter().map(|&pair| unit(pair)).collect_vec())
            .ok()
            .filter(|_| odd_byte.is_empty())
    };
    match bytes {
        [0xff, 0xfe, 0, 0, ..] => None,
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => utf_16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => utf_16(u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    }
}

pub(super) fn read(path: &Path) -> Result<String, Failure> {
    let (mut bytes, file) = (Vec::new(), path.display());
    if let Err(error) =
        File::open(path).and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
    {
        return Err(Failure::usage(&text!(
            "can't read the rule file {file}: {error}",
            "규칙 파일 {file}을(를) 읽을 수 없습니다: {error}"
        )));
    }
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Failure::usage(&text!(
            "{file} is over the limit of 64 KiB for a rule file",
            "{file}: 규칙 파일은 64 KiB를 넘을 수 없습니다"
        )));
    }
    decode(&bytes).ok_or_else(|| {
        Failure::usage(&text!(
            "{file} isn't UTF-8 or UTF-16 text; save it as UTF-8",
            "{file}: UTF-8이나 UTF-16 텍스트가 아닙니다. UTF-8로 저장하세요"
        ))
    })
}
