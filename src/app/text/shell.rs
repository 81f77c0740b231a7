//! Writing a command's words so that a shell passes them on as text, and runs nothing in them.

/// What cmd or PowerShell still acts on between double quotes. PowerShell takes curly quotes for
/// straight ones, and a backslash can make a program misread the closing quote.
const LIVE_ON_WINDOWS: &str = "%!$`\"\u{201c}\u{201d}\u{201e}\\";

/// A family of shells that quote alike.
#[derive(Clone, Copy)]
pub(crate) enum Shell {
    /// bash, zsh and their like.
    Posix,
    /// cmd and PowerShell. We can't tell which the player has, so a word must suit both.
    Windows,
}

impl Shell {
    pub fn of_this_system() -> Self {
        if cfg!(windows) {
            Self::Windows
        } else {
            Self::Posix
        }
    }

    /// `word` as one argument.
    pub fn quote(self, word: &str) -> String {
        if needs_no_quotes(word) {
            return word.to_owned();
        }
        match self {
            Self::Posix => format!("'{}'", word.replace('\'', r"'\''")),
            Self::Windows => quote_for_windows(word),
        }
    }
}

fn needs_no_quotes(word: &str) -> bool {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_=:+./".contains(letter);
    !word.is_empty() && word.chars().all(is_plain)
}

/// cmd and PowerShell have no escape in common. But a rule's name is a TOML string, so it can use
/// TOML's escapes, which both leave alone.
fn quote_for_windows(word: &str) -> String {
    let Some(name) = name_set_by(word) else {
        // No other word of ours has a live character. If a saved file was edited to hold one, the
        // escape spoils the word, which is better than letting the shell act on it.
        return format!("\"{}\"", with_toml_escapes(word));
    };
    let escaped = with_toml_escapes(&name);
    if escaped == name && !name.contains('\'') {
        format!("\"name='{name}'\"")
    } else {
        // Between double quotes, two more stand for one.
        format!("\"name=\"\"{escaped}\"\"\"")
    }
}

/// The name in a setting such as `name="Friday night"`.
fn name_set_by(setting: &str) -> Option<String> {
    let value: toml::Value = setting.strip_prefix("name=")?.parse().ok()?;
    value.as_str().map(str::to_owned)
}

/// `50%` becomes `50\u0025`.
fn with_toml_escapes(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        if LIVE_ON_WINDOWS.contains(letter) {
            escaped += &format!("\\u{:04X}", u32::from(letter));
        } else {
            escaped.push(letter);
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shell_gets_its_own_quotes() {
        for (word, posix, windows) in [
            ("21+3=5", "21+3=5", "21+3=5"),
            ("", "''", r#""""#),
            ("AS 9D", "'AS 9D'", r#""AS 9D""#),
            ("a&b", "'a&b'", r#""a&b""#),
            ("$(x)", "'$(x)'", r#""\u0024(x)""#),
            (r#"name="A b""#, r#"'name="A b"'"#, r#""name='A b'""#),
            (
                r#"name="Bo's""#,
                r#"'name="Bo'\''s"'"#,
                r#""name=""Bo's""""#,
            ),
            (
                r#"name='%A% "$b"'"#,
                r#"'name='\''%A% "$b"'\'''"#,
                r#""name=""\u0025A\u0025 \u0022\u0024b\u0022""""#,
            ),
        ] {
            assert_eq!(Shell::Posix.quote(word), posix);
            assert_eq!(Shell::Windows.quote(word), windows);
        }
    }
}
