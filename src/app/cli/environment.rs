//! What the environment says of the reader's language and terminal.

use std::io::{self, IsTerminal};

use crate::language::Language;

/// In the order in which they count.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_MESSAGES", "LANG"];

/// Whether standard output is a terminal that takes escape codes.
pub(super) fn is_rich_terminal() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    io::stdout().is_terminal() && variable("TERM").is_none_or(|term| term != "dumb")
}

/// The language to speak if `--lang` doesn't name one.
pub(super) fn language() -> Language {
    let name = locale_name().unwrap_or_default();
    let code = name.split(['_', '-', '.', '@']).next().unwrap_or_default();
    code.parse().unwrap_or_default()
}

/// A name such as `ko_KR.UTF-8`.
fn locale_name() -> Option<String> {
    for name in LOCALE_VARIABLES {
        if let Some(value) = variable(name) {
            return Some(value);
        }
    }
    // This would put `LANGUAGE` before the three that the help promises, so it is asked last.
    sys_locale::get_locale()
}

/// An environment variable that is set and not empty.
fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?;
    if value.is_empty() {
        return None;
    }
    Some(value.to_string_lossy().into_owned())
}
