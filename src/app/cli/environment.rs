//! What the environment says of the reader's language.

use crate::language::Language;

/// In the order in which they count.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_MESSAGES", "LANG"];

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
