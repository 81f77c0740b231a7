//! The words that the front ends share, and those of plain mode and of a replay. The screen has more of its own.

pub(super) mod hands;
pub(super) mod headings;
pub(super) mod news;
pub(super) mod questions;
pub(super) mod refusals;
pub(super) mod replay;
pub(super) mod summary;

use std::io;

use crate::language::{Text, text};

pub(super) fn cannot_use_the_screen(error: io::Error) -> Text {
    text!(
        "can't use the full screen ({error}); try --plain",
        "전체 화면을 쓸 수 없습니다({error}). --plain으로 실행해 보세요"
    )
}
