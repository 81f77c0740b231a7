//! Why a saved player can't be used, and how to go on.

use std::path::PathBuf;

use crate::language::{Explain, Language, say};

#[derive(Debug)]
pub(crate) enum ProfileError {
    /// Another game holds the player with this name.
    Busy(String),
    Damaged {
        path: PathBuf,
        cause: String,
    },
    /// A file of the player with this name, under a file name that isn't theirs.
    Copy {
        path: PathBuf,
        name: String,
    },
    Newer {
        path: PathBuf,
        version: u64,
    },
    /// The folder or the file can't be read or written. A game goes on without it.
    Unavailable {
        path: PathBuf,
        cause: std::io::Error,
    },
    /// The platform has no data folder. A game goes on without it.
    NoFolder,
}

impl Explain for ProfileError {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::Busy(name) => say!(
                language,
                "{name} is at another table. Finish that game, or play with another --player or with --no-save",
                "{name}: 다른 테이블에서 게임 중입니다. 그 게임을 끝내거나, 다른 --player 또는 --no-save로 실행하세요",
            ),
            Self::Damaged { path, cause } => {
                let path = path.display();
                say!(
                    language,
                    "{path} is damaged ({cause}) and has been left as it is. Mend it, move it away to start afresh, or play with another --player or with --no-save",
                    "{path} 파일이 손상되어({cause}) 그대로 두었습니다. 파일을 고치거나 다른 곳으로 옮겨 새로 시작하세요. 다른 --player 또는 --no-save로 실행할 수도 있습니다",
                )
            }
            Self::Copy { path, name } => {
                let path = path.display();
                say!(
                    language,
                    "{path} is a copy of {name} under another file name, and isn't used",
                    "{path} 파일은 {name}의 사본이라 쓰지 않습니다"
                )
            }
            Self::Newer { path, version } => {
                let path = path.display();
                say!(
                    language,
                    "{path} was saved by a newer blackjack (format version {version}) and has been left as it is. Upgrade, or play with another --player or with --no-save",
                    "{path} 파일은 더 새로운 blackjack이 저장한 것이라(형식 버전 {version}) 그대로 두었습니다. 업그레이드하거나, 다른 --player 또는 --no-save로 실행하세요",
                )
            }
            Self::Unavailable { path, cause } => {
                let path = path.display();
                say!(
                    language,
                    "can't use {path}: {cause}",
                    "{path}에 접근할 수 없습니다: {cause}"
                )
            }
            Self::NoFolder => say!(
                language,
                "there is no data folder; set BLACKJACK_HOME",
                "데이터 폴더가 없습니다. BLACKJACK_HOME을 설정하세요"
            ),
        }
    }
}
