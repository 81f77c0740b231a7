//! Why a saved player can't be used.

use std::io;
use std::path::PathBuf;

use crate::language::{Explain, Text};

/// Each is put into words, with how to go on, in [`words`](super::words).
#[derive(Debug)]
pub(crate) enum StoreError {
    /// Another game holds the player with this name.
    Busy(String),
    Damaged {
        path: PathBuf,
        cause: Text,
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
        cause: io::Error,
    },
    /// The platform has no data folder. A game goes on without it.
    NoFolder,
}

impl StoreError {
    pub(super) fn unavailable(path: impl Into<PathBuf>, cause: io::Error) -> Self {
        Self::Unavailable {
            path: path.into(),
            cause,
        }
    }

    pub(super) fn damaged(path: impl Into<PathBuf>, cause: &impl Explain) -> Self {
        Self::Damaged {
            path: path.into(),
            cause: Text::of(cause),
        }
    }

    pub(super) fn unparsed(path: impl Into<PathBuf>, error: serde_json::Error) -> Self {
        // A parser's complaint can quote any amount of the file.
        const LONGEST_CAUSE: usize = 120;
        let cause: String = error.to_string().chars().take(LONGEST_CAUSE).collect();
        Self::damaged(path, &Text::new(|_language| cause.clone()))
    }
}
