//! Text that is copied from a web page or typed in Korean has spaces that only look ordinary, and that
//! TOML refuses.

const NO_BREAK_SPACE: char = '\u{a0}';
const FULL_WIDTH_SPACE: char = '\u{3000}';

/// `toml` with ordinary spaces for the odd ones, except in its strings and comments.
pub(super) fn with_plain_spaces(toml: &str) -> String {
    let mut plain = String::new();
    let mut context = Context::Outside;
    for letter in toml.chars() {
        let is_odd_space = letter == NO_BREAK_SPACE || letter == FULL_WIDTH_SPACE;
        if is_odd_space && context == Context::Outside {
            plain.push(' ');
        } else {
            plain.push(letter);
        }
        context = context.after(letter);
    }
    plain
}

/// What a character of TOML is a part of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Context {
    /// No string or comment.
    Outside,
    Comment,
    SingleQuotes,
    DoubleQuotes,
    /// In double quotes, just after a backslash.
    Escape,
}

impl Context {
    fn after(self, letter: char) -> Self {
        match (self, letter) {
            (Self::Outside, '#') => Self::Comment,
            (Self::Outside, '\'') => Self::SingleQuotes,
            (Self::Outside, '"') => Self::DoubleQuotes,
            (Self::Comment, '\n') => Self::Outside,
            (Self::SingleQuotes, '\'') => Self::Outside,
            (Self::DoubleQuotes, '"') => Self::Outside,
            (Self::DoubleQuotes, '\\') => Self::Escape,
            (Self::Escape, _) => Self::DoubleQuotes,
            _ => self,
        }
    }
}
