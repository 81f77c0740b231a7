//! The folder of saved players: one JSON file each, locked while in play and replaced in one step.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::record::VERSION;
use super::{ProfileError, Record};

/// Well above the largest file that a record can make.
const MAX_BYTES: u64 = 2 << 20;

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
        let chosen = std::env::var_os("BLACKJACK_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", "blackjack")?.data_dir().to_owned());
        chosen.or_else(usual).map(|folder| Self { folder }).ok_or(ProfileError::NoFolder)
    }

    /// The saved record of `name`, if there is one.
    pub fn read(&self, name: &str) -> Result<Option<Record>, ProfileError> {
        let path = self.path(name);
        match read_record(&path)? {
            Some(record) if record.name != name => {
                Err(ProfileError::Damaged { path, cause: "it has another player's name".into() })
            }
            record => Ok(record),
        }
    }

    /// The names in all of the files that can be read.
    pub fn names(&self) -> Vec<String> {
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let records = paths
            .filter(|path| path.extension() == Some("json".as_ref()))
            .filter_map(|path| read_record(&path).ok()?);
        itertools::sorted(records.map(|record| record.name)).collect()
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
            Ok(claim) => (Profile { record, claim: Some(claim) }, None),
            Err(warning) => (Profile { record, claim: None }, Some(warning)),
        })
    }

    fn claim(&self, name: &str) -> Result<Claim, ProfileError> {
        let path = self.path(name);
        let lock_path = path.with_extension("lock");
        let lock = fs::create_dir_all(&self.folder)
            .and_then(|()| File::options().create(true).append(true).read(true).open(&lock_path));
        let lock = lock.map_err(|cause| ProfileError::Unavailable { path: self.folder.clone(), cause })?;
        match lock.try_lock() {
            Ok(()) => Ok(Claim { path, _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(ProfileError::Busy(name.to_owned())),
            Err(TryLockError::Error(cause)) => Err(ProfileError::Unavailable { path: lock_path, cause }),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(file_name(name))
    }
}

impl Profile {
    /// A new player who is forgotten at the end.
    pub fn unsaved(name: &str) -> Self {
        Self { record: Record::new(name), claim: None }
    }

    pub fn is_saved(&self) -> bool {
        self.claim.is_some()
    }

    /// Writes a new file beside the old one and renames it into place, so one of them is always whole.
    pub fn save(&self) -> Result<(), ProfileError> {
        let Some(Claim { path, .. }) = &self.claim else { return Ok(()) };
        let draft = path.with_extension("tmp");
        let write = || {
            let mut file = File::create(&draft)?;
            file.write_all(&serde_json::to_vec_pretty(&self.record)?)?;
            file.sync_all()
        };
        write().and_then(|()| fs::rename(&draft, path)).map_err(|cause| {
            // The next save replaces the draft in any case.
            fs::remove_file(&draft).ok();
            ProfileError::Unavailable { path: path.clone(), cause }
        })
    }
}

/// A file name that is safe everywhere: the name's plain letters, then its FNV-1a hash.
fn file_name(name: &str) -> String {
    let letters: String = name.chars().filter(char::is_ascii_alphanumeric).take(16).collect();
    let letters = if letters.is_empty() { "player".to_owned() } else { letters.to_lowercase() };
    let hash = name
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{letters}-{hash:016x}.json")
}

fn read_record(path: &Path) -> Result<Option<Record>, ProfileError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
        Ok(_) => parse(&bytes, path).map(Some),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(cause) => Err(ProfileError::Unavailable { path: path.to_owned(), cause }),
    }
}

fn parse(bytes: &[u8], path: &Path) -> Result<Record, ProfileError> {
    #[derive(serde::Deserialize)]
    struct Header {
        version: std::num::NonZeroU64,
    }
    let damaged = |cause: String| ProfileError::Damaged {
        path: path.to_owned(),
        cause: cause.chars().take(120).collect(),
    };
    if bytes.len() as u64 > MAX_BYTES {
        return Err(damaged("it is too large".into()));
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice::<Header>(bytes).map_err(|error| damaged(error.to_string()))?.version.get() {
        VERSION => serde_json::from_slice(bytes).map_err(|error| damaged(error.to_string())),
        version => Err(ProfileError::Newer { path: path.to_owned(), version }),
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn any_name_gets_a_plain_file_name_of_its_own() {
        let files =
            ["민수", "철수", "../x", "x", "X", "CON", "a/b", "a\\b", ".", &"😀".repeat(32)].map(file_name);
        assert!(files.iter().all_unique());
        for file in files {
            let stem = file.strip_suffix(".json").unwrap();
            assert!(
                stem.len() <= 33 && stem.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-')),
                "{file}"
            );
        }
    }
}
