//! A stake as a stack of chips.

use crate::app::text::{Line, Tone};
use crate::model::Chips;

/// Each chip's value, and its colour of the 256.
const CHIPS: [(i64, u8); 6] = [
    (1_000, 214),
    (500, 141),
    (100, 232),
    (25, 83),
    (5, 196),
    (1, 231),
];

/// The fewest chips that make `stake`, the largest at the bottom, as far as `rows` can show them.
pub(super) fn stack(stake: Chips, rows: usize, ascii: bool) -> Vec<Line> {
    let (mut left, mut lines) = (stake.hundredths() / 100, Vec::new());
    for (value, colour) in CHIPS {
        while left >= value && lines.len() < rows {
            lines.push(Line::new(
                if ascii { "===" } else { "▆▆▆" },
                Tone::Chip(colour),
            ));
            left -= value;
        }
    }
    lines.resize(rows, Line::default());
    lines.reverse();
    lines
}
