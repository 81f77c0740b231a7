//! Writing a file so that it is whole or as it was.
//!
//! To replace one, the new bytes go into a draft beside it, which is then renamed over it. For
//! `ann.json`, a draft is called something like `.ann.json.x7Qa2c`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// How many random letters and digits end a draft's name.
const RANDOM_LETTERS: usize = 6;

/// Makes `bytes` the content of `path`. The file keeps its permissions, and a symbolic link keeps
/// pointing at it.
pub(crate) fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = AtomicWriteFile::open(behind_links(path))?;
    draft.write_all(bytes)?;
    draft.commit()
}

/// Makes a new file, and fails if `path` is taken. A write that fails leaves no part of a file.
pub(crate) fn create_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(bytes);
    if written.is_err() {
        fs::remove_file(path).ok();
    }
    written
}

/// Removes the drafts of `path` that a killed program has left. The caller must know that nobody
/// is writing one. A draft that can't be removed does no harm, and stays.
pub(crate) fn remove_drafts(path: &Path) {
    let file = behind_links(path);
    let (Some(folder), Some(name)) = (file.parent(), file.file_name()) else {
        return;
    };
    let Ok(entries) = fs::read_dir(folder) else {
        return;
    };
    let name = name.to_string_lossy();
    for entry in entries.flatten() {
        if is_draft_of(&name, &entry.file_name().to_string_lossy()) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

fn is_draft_of(file_name: &str, other_name: &str) -> bool {
    let Some(ending) = other_name.strip_prefix(&format!(".{file_name}.")) else {
        return false;
    };
    let could_be_random = ending.len() == RANDOM_LETTERS
        && ending.chars().all(|letter| letter.is_ascii_alphanumeric());
    // A person's own copy may well end in this word, which has six letters too.
    could_be_random && !ending.eq_ignore_ascii_case("backup")
}

/// The file that `path` leads to.
fn behind_links(path: &Path) -> PathBuf {
    if let Ok(file) = fs::canonicalize(path) {
        return file;
    }
    // A link to a file that isn't there yet has no canonical path. Its target is written relative
    // to the folder that the link is in.
    match fs::read_link(path) {
        Ok(target) => path.with_file_name(target),
        Err(_) => path.to_owned(),
    }
}
