//! The folder of saved players: one JSON file each, locked while in play and replaced in one step.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::record::{VERSION, stable_hash};
use super::{ProfileError, Record};
use crate::app::system::{Unreadable, read_text, remove_drafts, replace_file};

/// Well above the largest file that a record can make, in KiB.
const MAX_SIZE: u64 = 2_048;

pub(crate) struct Store {
    folder: PathBuf,
}

/// A player's record, and the right to save it.
pub(crate) struct Profile {
    pub record: Record,
    /// `None` if the record isn't being saved.
    claim: Option<Claim>,
}

struct Claim {
    path: PathBuf,
    /// The system lets go of this when the program ends, however it ends.
    _lock: File,
}

impl Store {
    /// `BLACKJACK_HOME`, or else the platform's data folder.
    pub fn locate() -> Result<Self, ProfileError> {
        let chosen = std::env::var_os("BLACKJACK_HOME")
            .filter(|home| !home.is_empty())
            .map(PathBuf::from);
        let usual = || {
            Some(
                directories::ProjectDirs::from("", "", "blackjack")?
                    .data_dir()
                    .to_owned(),
            )
        };
        chosen
            .or_else(usual)
            .map(|folder| Self { folder })
            .ok_or(ProfileError::NoFolder)
    }

    /// The saved record of `name`, if there is one.
    pub fn read(&self, name: &str) -> Result<Option<Record>, ProfileError> {
        let path = self.path(name);
        match read_record(&path)? {
            Some(record) if record.name != name => Err(ProfileError::Damaged {
                path,
                cause: "it has another player's name".into(),
            }),
            record => Ok(record),
        }
    }

    /// For each player's file in the folder, its name or why it can't be used.
    pub fn players(&self) -> Vec<Result<String, ProfileError>> {
        let paths = fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let name_in = |path: PathBuf| match read_record(&path).transpose()? {
            Ok(record) if self.path(&record.name) != path => Some(Err(ProfileError::Copy {
                path,
                name: record.name,
            })),
            record => Some(record.map(|record| record.name)),
        };
        itertools::sorted(paths.filter(|path| path.extension() == Some("json".as_ref())))
            .filter_map(name_in)
            .collect()
    }

    /// Takes `name` to a table. If the folder won't allow saving, the reason comes with the profile.
    pub fn open(&self, name: &str) -> Result<(Profile, Option<ProfileError>), ProfileError> {
        let claim = match self.claim(name) {
            Err(busy @ ProfileError::Busy(_)) => return Err(busy),
            claim => claim,
        };
        let record = match self.read(name) {
            Err(unread @ ProfileError::Unavailable { .. }) => {
                return Ok((Profile::unsaved(name), Some(unread)));
            }
            record => record?.unwrap_or_else(|| Record::new(name)),
        };
        Ok(match claim {
            Ok(claim) => (
                Profile {
                    record,
                    claim: Some(claim),
                },
                None,
            ),
            Err(warning) => (
                Profile {
                    record,
                    claim: None,
                },
                Some(warning),
            ),
        })
    }

    fn claim(&self, name: &str) -> Result<Claim, ProfileError> {
        let path = self.path(name);
        let lock_path = path.with_extension("lock");
        let lock = fs::create_dir_all(&self.folder).and_then(|()| {
            File::options()
                .create(true)
                .append(true)
                .read(true)
                .open(&lock_path)
        });
        let lock = lock.map_err(|cause| ProfileError::Unavailable {
            path: self.folder.clone(),
            cause,
        })?;
        match lock.try_lock() {
            Ok(()) => {
                // With the lock held, any draft is from a game that was killed while saving.
                remove_drafts(&path);
                Ok(Claim { path, _lock: lock })
            }
            Err(TryLockError::WouldBlock) => Err(ProfileError::Busy(name.to_owned())),
            Err(TryLockError::Error(cause)) => Err(ProfileError::Unavailable {
                path: lock_path,
                cause,
            }),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(file_name(name))
    }
}

impl Profile {
    /// A new player who is forgotten at the end.
    pub fn unsaved(name: &str) -> Self {
        Self {
            record: Record::new(name),
            claim: None,
        }
    }

    pub fn is_saved(&self) -> bool {
        self.claim.is_some()
    }

    /// Replaces the file in one step, so that it is always whole.
    pub fn save(&self) -> Result<(), ProfileError> {
        let Some(Claim { path, .. }) = &self.claim else {
            return Ok(());
        };
        let write = || replace_file(path, &serde_json::to_vec(&self.record)?);
        write().map_err(|cause| ProfileError::Unavailable {
            path: path.clone(),
            cause,
        })
    }
}

/// A file name that is safe everywhere: the name's plain letters, then its FNV-1a hash.
fn file_name(name: &str) -> String {
    let letters: String = name
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .take(16)
        .collect();
    let letters = if letters.is_empty() {
        "player".to_owned()
    } else {
        letters.to_lowercase()
    };
    format!("{letters}-{:016x}.json", stable_hash(name))
}

fn read_record(path: &Path) -> Result<Option<Record>, ProfileError> {
    #[derive(serde::Deserialize)]
    struct Header {
        version: std::num::NonZeroU64,
    }
    let damaged = |cause: &dyn std::fmt::Display| ProfileError::Damaged {
        path: path.to_owned(),
        cause: cause.to_string().chars().take(120).collect(),
    };
    let text = match read_text(path, MAX_SIZE) {
        Ok(text) => text,
        Err(Unreadable::Failed(cause)) if cause.kind() == io::ErrorKind::NotFound => {
            return Ok(None);
        }
        Err(Unreadable::Failed(cause)) => {
            return Err(ProfileError::Unavailable {
                path: path.to_owned(),
                cause,
            });
        }
        Err(Unreadable::TooLarge(_)) => return Err(damaged(&"it is too large")),
        Err(Unreadable::NotText) => return Err(damaged(&"it isn't text")),
    };
    match serde_json::from_str::<Header>(&text)
        .map_err(|error| damaged(&error))?
        .version
        .get()
    {
        ..=VERSION => serde_json::from_str(&text)
            .map(Record::migrated)
            .map(Some)
            .map_err(|error| damaged(&error)),
        version => Err(ProfileError::Newer {
            path: path.to_owned(),
            version,
        }),
    }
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
