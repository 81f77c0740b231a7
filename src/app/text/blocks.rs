//! Blocks of lines, and ways to lay them out. A block is just a list of lines.

use super::{Line, Tone};

/// The width of the widest line.
pub(crate) fn width_of(block: &[Line]) -> usize {
    block.iter().map(Line::width).max().unwrap_or(0)
}

/// Blocks next to each other, with `gap` columns between them and their lines to the left.
pub(crate) fn beside(blocks: &[Vec<Line>], gap: usize) -> Vec<Line> {
    let height = blocks.iter().map(Vec::len).max().unwrap_or(0);
    let mut lines = Vec::new();
    for row in 0..height {
        let mut cells = Vec::new();
        for block in blocks {
            let cell = block.get(row).cloned().unwrap_or_default();
            cells.push(cell.padded(width_of(block)));
        }
        lines.push(Line::joined(cells, &" ".repeat(gap)));
    }
    lines
}

/// Items on as few lines as hold them, with none broken unless it is wider than a line.
pub(crate) fn flowed(items: impl IntoIterator<Item = Line>, gap: &str, width: usize) -> Vec<Line> {
    let gap_width = Line::plain(gap).width();
    let mut lines: Vec<Line> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(last) if last.width() + gap_width + item.width() <= width => {
                *last = last.clone().then(gap, Tone::Plain).join(item);
            }
            _ => lines.extend(item.wrapped(width)),
        }
    }
    lines
}

/// Rows in columns: the first to the left, and the rest to the right.
pub(crate) fn table(rows: &[Vec<Line>], gap: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    for row in rows {
        let mut line = Line::default();
        for (column, cell) in row.iter().cloned().enumerate() {
            let width = width_of_column(rows, column);
            line = if column == 0 {
                cell.padded(width)
            } else {
                line.join(cell.to_the_right(gap + width))
            };
        }
        lines.push(line);
    }
    lines
}

/// A table that is too wide for one screen, as several under each other. Each repeats the first
/// column, and has at most `most_columns` of the others.
pub(crate) fn banded(rows: &[Vec<Line>], gap: usize, most_columns: usize) -> Vec<Line> {
    let Some(titles) = rows.first() else {
        return Vec::new();
    };
    let columns = titles.len().saturating_sub(1);
    let number_of_bands = columns.div_ceil(most_columns.max(1)).max(1);
    let columns_each = columns.div_ceil(number_of_bands).max(1);

    let mut bands = Vec::new();
    for first in (1..=columns).step_by(columns_each) {
        let mut band = Vec::new();
        for row in rows {
            let label = row.iter().take(1);
            let cells = row.iter().skip(first).take(columns_each);
            band.push(label.chain(cells).cloned().collect());
        }
        bands.push(table(&band, gap));
    }
    bands.join(&Line::default())
}

fn width_of_column(rows: &[Vec<Line>], column: usize) -> usize {
    let cells = rows.iter().filter_map(|row| row.get(column));
    cells.map(Line::width).max().unwrap_or(0)
}
