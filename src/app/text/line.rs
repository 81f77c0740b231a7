//! A line of text in tones, which any front end can paint.

use std::fmt;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::tone::{Ground, Paint, Tone};
use crate::settings::typed::printable;

/// One line of text. Control codes can't get into it, whoever wrote the words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Part {
    text: String,
    tone: Tone,
    ground: Ground,
}

impl Line {
    pub fn new(text: impl AsRef<str>, tone: Tone) -> Self {
        Self::default().then(text, tone)
    }

    pub fn plain(text: impl AsRef<str>) -> Self {
        Self::new(text, Tone::Plain)
    }

    /// The `items` one after another, with `separator` between them.
    pub fn joined(items: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut items = items.into_iter();
        let mut line = items.next().unwrap_or_default();
        for item in items {
            line = line.then(separator, Tone::Plain).join(item);
        }
        line
    }

    /// The line with more text after it.
    #[must_use]
    pub fn then(mut self, text: impl AsRef<str>, tone: Tone) -> Self {
        self.parts.push(Part {
            text: printable(text.as_ref()),
            tone,
            ground: Ground::Terminal,
        });
        self
    }

    /// The line with another after it.
    #[must_use]
    pub fn join(mut self, other: Self) -> Self {
        self.parts.extend(other.parts);
        self
    }

    /// The line with spaces after it, to fill `width` columns.
    #[must_use]
    pub fn padded(self, width: usize) -> Self {
        let spare = width.saturating_sub(self.width());
        self.join(Self::spaces(spare))
    }

    /// The line with spaces before it, to stand in the middle of `width` columns.
    #[must_use]
    pub fn centred(self, width: usize) -> Self {
        let spare = width.saturating_sub(self.width());
        Self::spaces(spare / 2).join(self)
    }

    /// The line with spaces before it, to fill `width` columns.
    #[must_use]
    pub fn to_the_right(&self, width: usize) -> Self {
        let spare = width.saturating_sub(self.width());
        Self::spaces(spare).join(self.clone())
    }

    /// As much of the start of the line as fits in `width` columns.
    #[must_use]
    pub fn cut(&self, width: usize) -> Self {
        if self.width() <= width {
            return self.clone();
        }
        let mut line = Self::default();
        for part in &self.parts {
            for letter in part.text.chars() {
                let longer = line.clone().then(letter.to_string(), part.tone);
                if longer.width() > width {
                    return line;
                }
                line = longer;
            }
        }
        line
    }

    /// The line on a strip of felt that is `width` columns wide.
    #[must_use]
    pub fn on_felt(self, width: usize) -> Self {
        let mut line = self.padded(width);
        for part in &mut line.parts {
            part.ground = Ground::Felt;
        }
        line
    }

    /// The text with the escape codes for its tones. Neighbours that look alike share one code.
    pub fn painted(&self, paint: Paint) -> String {
        let visible = self.parts.iter().filter(|part| !part.text.is_empty());
        let runs = visible.chunk_by(|part| part.tone.style(part.ground, paint));
        let mut painted = String::new();
        for (style, parts) in &runs {
            let text = parts.map(|part| &part.text).join("");
            painted += &format!("{}{text}{}", style.render(), style.render_reset());
        }
        painted
    }

    /// Columns on a terminal, where Hangul takes two.
    pub fn width(&self) -> usize {
        self.parts.iter().map(|part| part.text.width()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.width() == 0
    }

    /// Each stretch of text, with its tone.
    pub fn parts(&self) -> impl Iterator<Item = (&str, Tone)> {
        self.parts
            .iter()
            .map(|part| (part.text.as_str(), part.tone))
    }

    /// The line broken after spaces, or where its tone changes, so that no text goes past `width` columns.
    pub fn wrapped(&self, width: usize) -> Vec<Self> {
        if self.width() <= width {
            return vec![self.clone()];
        }
        let mut lines = Vec::new();
        let mut line = Self::default();
        for part in &self.parts {
            for piece in pieces_of(&part.text, width) {
                let is_space = piece.trim().is_empty();
                if !is_space && line.width() + piece.trim_end().width() > width {
                    lines.push(line.without_last_space());
                    line = Self::default();
                }
                line = line.then(piece, part.tone);
            }
        }
        lines.push(line);
        lines
    }

    fn spaces(width: usize) -> Self {
        Self::plain(" ".repeat(width))
    }

    fn without_last_space(mut self) -> Self {
        if let Some(last) = self.parts.last_mut() {
            last.text = last.text.trim_end().to_owned();
        }
        self
    }
}

/// The pieces between which a line may break: each word with the space after it, or each letter
/// of a word that is wider than `width`.
fn pieces_of(text: &str, width: usize) -> Vec<String> {
    let mut pieces = Vec::new();
    for word in text.split_inclusive(' ') {
        if word.trim_end().width() > width {
            pieces.extend(word.chars().map(String::from));
        } else {
            pieces.push(word.to_owned());
        }
    }
    pieces
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for part in &self.parts {
            f.write_str(&part.text)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_counts_columns_and_loses_nothing() {
        let lines = Line::plain("딜러가 블랙잭입니다 abcdefghijklmnop").wrapped(12);
        let lines: Vec<_> = lines.iter().map(|line| line.to_string()).collect();
        assert_eq!(lines, ["딜러가", "블랙잭입니다", "abcdefghijkl", "mnop"]);
    }
}
