//! A player's chips over time, drawn as bars.

use itertools::{Itertools, MinMaxResult};

use crate::app::text::{Line, Locale, Tone};
use crate::model::Chips;

/// The columns that the figures on the scale take, and the whole scale with its axis.
const FIGURE_WIDTH: usize = 10;
const SCALE_WIDTH: usize = FIGURE_WIDTH + 2;
const FEWEST_BARS: usize = 3;
const MOST_BARS: usize = 60;
const ROWS: usize = 8;
/// A row is filled from the bottom, in eighths.
const STEPS_PER_ROW: usize = 8;
const BLOCKS: [char; STEPS_PER_ROW + 1] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const ASCII_BLOCKS: [char; STEPS_PER_ROW + 1] = [' ', '.', '.', '.', ':', ':', ':', ':', '#'];

/// The plot of `history` within `width` columns. One point makes none.
pub(super) fn chip_plot(history: &[Chips], locale: Locale, width: usize) -> Vec<Line> {
    let MinMaxResult::MinMax(&lowest, &highest) = history.iter().minmax() else {
        return Vec::new();
    };
    let number_of_bars = width
        .saturating_sub(SCALE_WIDTH)
        .clamp(FEWEST_BARS, MOST_BARS);
    let mut heights = Vec::new();
    for bar in 0..number_of_bars {
        let nearest = (bar * (history.len() - 1) + number_of_bars / 2) / (number_of_bars - 1);
        heights.push(height_of(history[nearest], lowest, highest));
    }

    let mut lines = Vec::new();
    for row in (0..ROWS).rev() {
        let figure = if row == ROWS - 1 {
            highest.to_string()
        } else if row == 0 {
            lowest.to_string()
        } else {
            String::new()
        };
        let scale = Line::plain(format!("{figure:>FIGURE_WIDTH$} |"));
        lines.push(scale.then(blocks_in(row, &heights, locale), Tone::Good));
    }
    lines
}

/// In eighths of a row. Even the lowest bar has one, so that it shows.
fn height_of(chips: Chips, lowest: Chips, highest: Chips) -> usize {
    let range = (highest - lowest).hundredths().max(1) as f64;
    let share = (chips - lowest).hundredths() as f64 / range;
    1 + (share * (STEPS_PER_ROW * ROWS - 1) as f64).round() as usize
}

/// The part of each bar that is in `row`, counted from the bottom.
fn blocks_in(row: usize, heights: &[usize], locale: Locale) -> String {
    let blocks = locale.symbol(BLOCKS, ASCII_BLOCKS);
    let block = |height: &usize| {
        let above_the_rows_below = height.saturating_sub(STEPS_PER_ROW * row);
        blocks[above_the_rows_below.min(STEPS_PER_ROW)]
    };
    heights.iter().map(block).collect()
}
