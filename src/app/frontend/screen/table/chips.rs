//! A stake as a stack of chips.

use crate::app::text::{Line, Locale, Tone};
use crate::model::Chips;

/// In columns.
pub(super) const WIDTH: usize = 3;

struct Chip {
    value: Chips,
    /// Its number in the palette of 256.
    colour: u8,
}

/// Orange, purple, black, green, red and white, as in a casino.
const LARGEST_FIRST: [Chip; 6] = [
    Chip {
        value: Chips::whole(1_000),
        colour: 214,
    },
    Chip {
        value: Chips::whole(500),
        colour: 141,
    },
    Chip {
        value: Chips::whole(100),
        colour: 232,
    },
    Chip {
        value: Chips::whole(25),
        colour: 83,
    },
    Chip {
        value: Chips::whole(5),
        colour: 196,
    },
    Chip {
        value: Chips::whole(1),
        colour: 231,
    },
];

/// The fewest chips that make `stake`, the largest at the bottom, as far as `rows` can show them.
pub(super) fn stack(stake: Chips, rows: usize, locale: Locale) -> Vec<Line> {
    let edge = locale.symbol("▆", "=").repeat(WIDTH);
    let mut left = stake;
    let mut lines = Vec::new();
    for chip in LARGEST_FIRST {
        while left >= chip.value && lines.len() < rows {
            lines.push(Line::new(&edge, Tone::Chip(chip.colour)));
            left = left - chip.value;
        }
    }
    lines.resize(rows, Line::default());
    lines.reverse();
    lines
}
