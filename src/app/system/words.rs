//! The words for a wait, for a thread that won't start, and for input that can't be read.

use std::io;
use std::path::Path;

use super::WaitSoFar;
use crate::app::text::percent;
use crate::language::{Explain, Language, Phrase, Text, say, text};

/// Whatever a game, a lesson or a drill has to wait for.
pub(super) const WORKING_IT_OUT: Phrase = Phrase("Working it out", "계산 중");

impl Explain for WaitSoFar {
    fn explain(&self, language: Language) -> String {
        let task = WORKING_IT_OUT.explain(language);
        let seconds = self.time.as_secs_f64();
        let Some(share) = self.share else {
            return say!(
                language,
                "{task} ({seconds:.1} s)",
                "{task}({seconds:.1}초)"
            );
        };
        let done = percent(share, 0);
        say!(
            language,
            "{task}: {done} ({seconds:.1} s)",
            "{task}: {done}({seconds:.1}초)"
        )
    }
}

/// Why the program can't go on, when the machine refuses it a thread.
pub(crate) fn cannot_start_a_thread(error: io::Error) -> Text {
    text!(
        "can't start a thread: {error}",
        "스레드를 시작할 수 없습니다: {error}"
    )
}

pub(super) const PASTE_IS_NO_ANSWER: Phrase = Phrase(
    "a paste makes no move; type the answer",
    "붙여넣기로는 답할 수 없습니다. 직접 입력하세요",
);
pub(super) const LINE_TOO_LONG: Phrase =
    Phrase("that line is over 4 KiB", "입력이 4 KiB를 넘습니다");
pub(super) const LINE_NOT_TEXT: Phrase = Phrase(
    "that line isn't UTF-8 text",
    "입력이 UTF-8 텍스트가 아닙니다",
);

pub(super) fn cannot_read(path: &Path, error: &io::Error) -> Text {
    let file = path.display();
    text!(
        "can't read {file}: {error}",
        "{file} 파일을 읽을 수 없습니다: {error}"
    )
}

pub(super) fn file_too_large(path: &Path, limit: u64) -> Text {
    let file = path.display();
    text!(
        "{file} is over the limit of {limit} KiB",
        "{file} 파일이 {limit} KiB 제한을 넘습니다"
    )
}

pub(super) fn file_not_text(path: &Path) -> Text {
    let file = path.display();
    text!(
        "{file} isn't UTF-8 or UTF-16 text with a byte-order mark; save it as UTF-8",
        "{file} 파일은 UTF-8도, BOM이 있는 UTF-16도 아닙니다. UTF-8로 저장하세요"
    )
}
