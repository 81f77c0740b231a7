//! Blocks of lines, and ways to lay them out.

use super::{Line, Tone};

pub(crate) fn width_of(block: &[Line]) -> usize {
    block.iter().map(Line::width).max().unwrap_or(0)
}

/// Blocks next to each other, with their lines to the left.
pub(crate) fn beside(blocks: &[Vec<Line>], gap: usize) -> Vec<Line> {
    let row = |row: usize| {
        let cells = blocks.iter().map(|block| {
            block
                .get(row)
                .cloned()
                .unwrap_or_default()
                .padded(width_of(block))
        });
        cells
            .reduce(|line, cell| line.then(" ".repeat(gap), Tone::Plain).join(cell))
            .unwrap_or_default()
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0))
        .map(row)
        .collect()
}

/// Blocks next to each other, with each line in the middle of its block.
pub(crate) fn side_by_side(blocks: &[Vec<Line>], gap: usize) -> Vec<Line> {
    let centred = |block: &Vec<Line>| {
        block
            .iter()
            .map(|line| line.clone().centred(width_of(block)))
            .collect()
    };
    beside(&blocks.iter().map(centred).collect::<Vec<_>>(), gap)
}

/// Items on as few lines as hold them, with none broken unless it is wider than a line.
pub(crate) fn flowed(items: impl IntoIterator<Item = Line>, gap: &str, width: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for item in items {
        match lines.pop_if(|line| line.width() + Line::plain(gap).width() + item.width() <= width) {
            Some(line) => lines.push(line.then(gap, Tone::Plain).join(item)),
            None => lines.extend(item.wrapped(width)),
        }
    }
    lines
}

/// Rows in columns: the first to the left, and the rest to the right.
pub(crate) fn table(rows: &[Vec<Line>], gap: usize) -> Vec<Line> {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(Line::width)
            .max()
            .unwrap_or(0)
    };
    let cell = |(column, cell): (usize, &Line)| match column {
        0 => cell.clone().padded(width(0)),
        _ => Line::default()
            .padded(gap + width(column) - cell.width())
            .join(cell.clone()),
    };
    rows.iter()
        .map(|row| {
            row.iter()
                .enumerate()
                .map(cell)
                .fold(Line::default(), Line::join)
        })
        .collect()
}

/// A table that is too wide for one screen, as several with the same first column.
pub(crate) fn banded(rows: &[Vec<Line>], gap: usize, most_columns: usize) -> Vec<Line> {
    let columns = rows.first().map_or(0, |row| row.len().saturating_sub(1));
    let each = columns
        .div_ceil(columns.div_ceil(most_columns.max(1)).max(1))
        .max(1);
    let band = |first: usize| {
        let cells = |row: &Vec<Line>| {
            row.iter()
                .take(1)
                .chain(row.iter().skip(1 + first).take(each))
                .cloned()
                .collect()
        };
        table(&rows.iter().map(cells).collect::<Vec<_>>(), gap)
    };
    (0..columns)
        .step_by(each)
        .map(band)
        .collect::<Vec<_>>()
        .join(&Line::default())
}
