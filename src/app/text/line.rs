//! A line of text in tones, which any front end can paint.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::{Paint, Tone};
use crate::settings::typed::printable;

/// One line of text. Control codes can't get into it, whoever wrote the words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Part {
    text: String,
    tone: Tone,
    is_on_felt: bool,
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

    #[must_use]
    pub fn then(mut self, text: impl AsRef<str>, tone: Tone) -> Self {
        self.0.push(Part {
            text: printable(text.as_ref()),
            tone,
            is_on_felt: false,
        });
        self
    }

    #[must_use]
    pub fn join(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// The line with spaces after it, to fill `width` columns.
    #[must_use]
    pub fn padded(self, width: usize) -> Self {
        let gap = width.saturating_sub(self.width());
        self.then(" ".repeat(gap), Tone::Plain)
    }

    /// The line with spaces before it, to stand in the middle of `width` columns.
    #[must_use]
    pub fn centred(self, width: usize) -> Self {
        Self::default()
            .padded(width.saturating_sub(self.width()) / 2)
            .join(self)
    }

    /// The line on a strip of felt that is `width` columns wide.
    #[must_use]
    pub fn on_felt(self, width: usize) -> Self {
        Self(
            self.padded(width)
                .0
                .into_iter()
                .map(|part| Part {
                    is_on_felt: true,
                    ..part
                })
                .collect(),
        )
    }

    /// The text with the escape codes for its tones.
    pub fn painted(&self, paint: Paint) -> String {
        let runs = self
            .0
            .iter()
            .filter(|part| !part.text.is_empty())
            .chunk_by(|part| part.tone.style(part.is_on_felt, paint));
        runs.into_iter()
            .map(|(style, parts)| {
                format!("{style}{}{style:#}", parts.map(|part| &part.text).join(""))
            })
            .collect()
    }

    /// Columns on a terminal, where Hangul takes two.
    pub fn width(&self) -> usize {
        self.0.iter().map(|part| part.text.width()).sum()
    }

    pub fn parts(&self) -> impl Iterator<Item = (&str, Tone)> {
        self.0.iter().map(|part| (part.text.as_str(), part.tone))
    }

    /// The line broken at spaces into lines of at most `width` columns.
    pub fn wrapped(&self, width: usize) -> Vec<Self> {
        if self.width() <= width {
            return vec![self.clone()];
        }
        let pieces = self
            .parts()
            .flat_map(|(text, tone)| text.split_inclusive(' ').map(move |word| (word, tone)));
        let pieces = pieces.flat_map(|(word, tone)| {
            let is_too_long = word.trim_end().width() > width;
            word.split_inclusive(move |_| is_too_long)
                .map(move |piece| (piece, tone))
        });
        let (mut lines, mut line) = (Vec::new(), Self::default());
        for (piece, tone) in pieces {
            if !piece.trim().is_empty() && line.width() + piece.trim_end().width() > width {
                line.0
                    .last_mut()
                    .into_iter()
                    .for_each(|last| last.text.truncate(last.text.trim_end().len()));
                lines.push(std::mem::take(&mut line));
            }
            line = line.then(piece, tone);
        }
        lines.push(line);
        lines
    }
}

impl std::fmt::Display for Line {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.parts().try_for_each(|(text, _)| f.write_str(text))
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
