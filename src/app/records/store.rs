//! The folder of saved players: one JSON file each, locked while in play and replaced in one step.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use serde::Deserialize;

use super::hash::stable_hash;
use super::record::VERSION;
use super::{Record, StoreError, words};
use crate::app::system::{Unreadable, read_text, remove_drafts, replace_file};

/// Well above the largest file that a record can make, in KiB.
const MAX_SIZE: u64 = 2_048;
/// The most letters of a player's name that the file's name begins with.
const LETTERS_IN_FILE_NAME: usize = 16;

/// The folder of saved players.
pub(crate) struct Store {
    folder: PathBuf,
}

/// One player's file, and the sole right to write it.
pub(super) struct LockedFile {
    path: PathBuf,
    /// The system lets go of this when the program ends, however it ends.
    _lock: File,
}

/// All that every version of the format has.
#[derive(Deserialize)]
struct Header {
    version: NonZeroU64,
}

impl Store {
    /// `BLACKJACK_HOME`, or else the platform's data folder.
    pub fn locate() -> Result<Self, StoreError> {
        if let Some(home) = std::env::var_os("BLACKJACK_HOME")
            && !home.is_empty()
        {
            return Ok(Self {
                folder: home.into(),
            });
        }
        let folders = ProjectDirs::from("", "", "blackjack").ok_or(StoreError::NoFolder)?;
        Ok(Self {
            folder: folders.data_dir().to_owned(),
        })
    }

    /// The saved record of `name`, if there is one.
    pub fn read(&self, name: &str) -> Result<Option<Record>, StoreError> {
        let path = self.path_of(name);
        match read_record(&path)? {
            Some(record) if record.name != name => {
                Err(StoreError::damaged(path, &words::ANOTHER_NAME))
            }
            record => Ok(record),
        }
    }

    /// For each player's file in the folder, its name or why it can't be used.
    pub fn players(&self) -> Vec<Result<String, StoreError>> {
        let mut players = Vec::new();
        for path in self.files() {
            match read_record(&path) {
                Ok(None) => {}
                Ok(Some(Record { name, .. })) if self.path_of(&name) == path => {
                    players.push(Ok(name))
                }
                Ok(Some(Record { name, .. })) => players.push(Err(StoreError::Copy { path, name })),
                Err(error) => players.push(Err(error)),
            }
        }
        players
    }

    /// Takes the right to save `name`, unless another game has it.
    pub(super) fn lock(&self, name: &str) -> Result<LockedFile, StoreError> {
        let path = self.path_of(name);
        let lock_path = path.with_extension("lock");
        let unavailable = |cause| StoreError::unavailable(&self.folder, cause);
        fs::create_dir_all(&self.folder).map_err(unavailable)?;
        let mut options = File::options();
        options.create(true).append(true).read(true);
        let lock = options.open(&lock_path).map_err(unavailable)?;
        match lock.try_lock() {
            Ok(()) => {
                // With the lock held, any draft is from a game that was killed while saving.
                remove_drafts(&path);
                Ok(LockedFile { path, _lock: lock })
            }
            Err(TryLockError::WouldBlock) => Err(StoreError::Busy(name.to_owned())),
            Err(TryLockError::Error(cause)) => Err(StoreError::unavailable(lock_path, cause)),
        }
    }

    fn path_of(&self, name: &str) -> PathBuf {
        self.folder.join(file_name(name))
    }

    /// The JSON files in the folder, in order. A folder that isn't there has none.
    fn files(&self) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(&self.folder) else {
            return Vec::new();
        };
        let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "json"));
        paths.sort();
        paths
    }
}

impl LockedFile {
    /// Replaces the file in one step, so that it is always whole.
    pub fn write(&self, record: &Record) -> Result<(), StoreError> {
        let unavailable = |cause| StoreError::unavailable(&self.path, cause);
        let bytes = serde_json::to_vec(record).map_err(|error| unavailable(error.into()))?;
        replace_file(&self.path, &bytes).map_err(unavailable)
    }
}

/// A file name that is safe everywhere: the name's plain letters, then its hash.
fn file_name(name: &str) -> String {
    let plain = name.chars().filter(char::is_ascii_alphanumeric);
    let letters: String = plain.take(LETTERS_IN_FILE_NAME).collect();
    let start = if letters.is_empty() {
        "player"
    } else {
        &letters
    };
    format!("{}-{:016x}.json", start.to_lowercase(), stable_hash(name))
}

/// `None` if there is no such file.
fn read_record(path: &Path) -> Result<Option<Record>, StoreError> {
    match read_text(path, MAX_SIZE) {
        Ok(text) => Ok(Some(parse_record(&text, path)?)),
        Err(Unreadable::Failed(cause)) if cause.kind() == ErrorKind::NotFound => Ok(None),
        Err(Unreadable::Failed(cause)) => Err(StoreError::unavailable(path, cause)),
        Err(Unreadable::TooLarge(_)) => Err(StoreError::damaged(path, &words::TOO_LARGE)),
        Err(Unreadable::NotText) => Err(StoreError::damaged(path, &words::NOT_TEXT)),
    }
}

/// The version is read first, since a newer file would otherwise look like a damaged one.
fn parse_record(text: &str, path: &Path) -> Result<Record, StoreError> {
    let damaged = |error| StoreError::unparsed(path, error);
    let header: Header = serde_json::from_str(text).map_err(damaged)?;
    if header.version.get() > VERSION {
        return Err(StoreError::Newer {
            path: path.to_owned(),
            version: header.version.get(),
        });
    }
    let record: Record = serde_json::from_str(text).map_err(damaged)?;
    Ok(record.migrated())
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn any_name_gets_a_plain_file_name_of_its_own() {
        let files = [
            "민수",
            "철수",
            "../x",
            "x",
            "X",
            "CON",
            "a/b",
            "a\\b",
            ".",
            &"😀".repeat(32),
        ]
        .map(file_name);
        assert!(files.iter().all_unique());
        for file in files {
            let stem = file.strip_suffix(".json").unwrap();
            assert!(
                stem.len() <= 33
                    && stem
                        .chars()
                        .all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-')),
                "{file}"
            );
        }
    }
}
