//! What is said about the file of `--output`, and about its format.

use std::io;
use std::path::Path;

use crate::app::text::Locale;
use crate::language::{Phrase, Text, say, text};

// ---- The format. ----

pub(super) const TWO_FORMATS: Phrase = Phrase(
    "--json and --format ask for different things",
    "--json과 --format으로 서로 다른 형식을 지정했습니다",
);

pub(super) fn gets_plain_text(endings: &str) -> Text {
    text!(
        "this gets plain text; for another format, end the name in one of {endings}",
        "일반 텍스트로 저장합니다. 다른 형식으로 저장하려면 확장자를 {endings} 중 하나로 하세요"
    )
}

// ---- The file. ----

pub(super) fn wrote(locale: Locale, file: &Path) -> String {
    let file = file.display();
    say!(locale, "Wrote {file}.", "{file} 파일에 저장했습니다.")
}

pub(super) const STOPPED_EARLY: Phrase = Phrase(
    "stopped early, so it was not written",
    "중간에 멈춰서 저장하지 않았습니다",
);

pub(super) fn is_a_folder(file: &Path) -> Text {
    let file = file.display();
    text!(
        "{file} is a folder; give --output the name of a file",
        "--output에는 폴더({file})가 아니라 파일 이름을 쓰세요"
    )
}

pub(super) fn exists_already(file: &Path) -> Text {
    let file = file.display();
    text!(
        "{file} exists already; choose another name, or add --force to replace it",
        "{file} 파일이 이미 있습니다. 다른 이름을 쓰거나, 덮어쓰려면 --force를 붙이세요"
    )
}

pub(super) fn has_no_folder(file: &Path) -> Text {
    let file = file.display();
    text!(
        "can't write {file}: its folder doesn't exist",
        "폴더가 없어 {file} 파일을 저장할 수 없습니다"
    )
}

pub(super) fn cannot_write(file: &Path, error: &io::Error) -> Text {
    let file = file.display();
    text!(
        "can't write {file}: {error}",
        "{file} 파일을 저장할 수 없습니다: {error}"
    )
}
