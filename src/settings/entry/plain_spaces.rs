//! Spaces that only look ordinary.

/// Text copied from a web page or typed in Korean has spaces that only look ordinary. Outside of
/// quotes, they are taken for ordinary ones.
pub(super) fn with_plain_spaces(text: &str) -> String {
    // The character that ends the string or the comment being read, and whether the last one escapes.
    let (mut closer, mut is_escaped) = (None, false);
    let plain = |letter| {
        let was_escaped = std::mem::replace(&mut is_escaped, false);
        match (closer, letter) {
            (None, '\u{a0}' | '\u{3000}') => return ' ',
            (None, '"' | '\'') => closer = Some(letter),
            (None, '#') => closer = Some('\n'),
            (Some('"'), '\\') => is_escaped = !was_escaped,
            (Some(end), _) if letter == end && !was_escaped => closer = None,
            _ => {}
        }
        letter
    };
    text.chars().map(plain).collect()
}
