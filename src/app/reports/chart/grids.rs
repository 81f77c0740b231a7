//! A chart's cells laid out in grids, with a legend and notes.

use itertools::Itertools;

use crate::app::reports::chart_words;
use crate::app::text::typed::answer::key_for;
use crate::app::text::{Line, Locale, Tone, banded, beside, capitalised, flowed, width_of};
use crate::language::say;
use crate::maths::strategy::{Cell, Chart, Column, Row, Sheet, When};
use crate::rule::Action;

const GAP: usize = 3;

pub(crate) struct Grids {
    pub grids: Vec<Grid>,
    /// Each code, and what it means.
    pub legend: Vec<(Line, String)>,
    pub notes: Vec<String>,
}

/// One section of one sheet. The first row is its headings, and each row starts with its label.
pub(crate) struct Grid {
    pub title: Option<String>,
    pub rows: Vec<Vec<Line>>,
}

impl Grids {
    /// `show` has the last word on each cell's code. With `merges`, rows that look alike become one.
    pub fn new(
        words: Locale,
        chart: &Chart,
        merges: bool,
        show: impl Fn(Sheet, &Cell, Line) -> Line,
    ) -> Self {
        let (columns, has_splits) = (
            chart.columns(),
            chart.cells().any(|cell| cell.best() == Action::Split),
        );
        let mut grids = Vec::new();
        for sheet in chart.sheets() {
            let rows = chart
                .cells_on(sheet)
                .map(Cell::row)
                .dedup()
                .filter(|row| has_splits || !matches!(row, Row::Pair(_)))
                .collect_vec();
            let code = |row, column| {
                chart
                    .cell_on(sheet, row, column)
                    .map_or(Line::plain("-"), |cell| show(sheet, cell, marked(cell)))
            };
            for section in rows.chunk_by(|a, b| a.section() == b.section()) {
                let titles = [chart_words::section(words, section[0])].into_iter().chain(
                    columns
                        .iter()
                        .map(|&column| chart.layout.spoken_column(column).to_string()),
                );
                let codes = section
                    .iter()
                    .map(|&row| {
                        (
                            row,
                            columns
                                .iter()
                                .map(|&column| code(row, column))
                                .collect_vec(),
                        )
                    })
                    .collect_vec();
                let runs =
                    codes.chunk_by(|a, b| merges && a.1 == b.1 && !matches!(a.0, Row::Pair(_)));
                let rows = runs.map(|run| {
                    [
                        vec![Line::new(
                            label(chart.layout.spoken_row(run[0].0), run[run.len() - 1].0),
                            Tone::Strong,
                        )],
                        run[0].1.clone(),
                    ]
                    .concat()
                });
                let rows = [titles.map(|title| Line::new(title, Tone::Strong)).collect()]
                    .into_iter()
                    .chain(rows)
                    .collect();
                grids.push(Grid {
                    title: chart_words::sheet(words, sheet),
                    rows,
                });
            }
        }
        Self {
            grids,
            legend: legend(words, chart),
            notes: exception_notes(words, chart, |_, cell| chart_words::cell(words, cell)),
        }
    }

    /// One grid under another.
    pub fn stacked(&self, width: usize) -> Vec<Line> {
        let blocks = self.grids.iter().map(|grid| grid.lines(width, 3));
        [
            blocks
                .chain([self.legend_lines(width)])
                .collect_vec()
                .join(&Line::default()),
            self.note_lines(width),
        ]
        .concat()
    }

    /// As many grids side by side as there is room for.
    pub fn compact(&self, width: usize) -> Vec<Line> {
        let mut blocks = self
            .grids
            .iter()
            .map(|grid| grid.lines(width, 2))
            .collect_vec();
        let widest = blocks
            .iter()
            .map(|block| width_of(block))
            .max()
            .unwrap_or(0)
            .max(24);
        let legend = self
            .legend
            .iter()
            .map(|(code, meaning)| code.clone().then(format!(" {meaning}"), Tone::Plain));
        blocks.push(flowed(legend, "  ", widest.min(width)));
        let mut packings = (1..).map(|height| packed(&blocks, height));
        let columns = packings
            .find(|columns| columns.len() <= ((width + GAP) / (widest + GAP)).max(1))
            .unwrap_or_default();
        [beside(&columns, GAP), self.note_lines(width)].concat()
    }

    fn legend_lines(&self, width: usize) -> Vec<Line> {
        self.legend
            .iter()
            .flat_map(|(code, meaning)| {
                code.clone()
                    .then(" ", Tone::Plain)
                    .padded(4)
                    .then(meaning, Tone::Plain)
                    .wrapped(width)
            })
            .collect()
    }

    fn note_lines(&self, width: usize) -> Vec<Line> {
        let gap = (!self.notes.is_empty()).then(Line::default);
        gap.into_iter()
            .chain(
                self.notes
                    .iter()
                    .flat_map(|note| Line::plain(note).wrapped(width)),
            )
            .collect()
    }
}

impl Grid {
    fn lines(&self, width: usize, least: usize) -> Vec<Line> {
        let each = self
            .rows
            .iter()
            .flat_map(|row| &row[1..])
            .map(Line::width)
            .max()
            .unwrap_or(0)
            .max(least);
        let padded = |row: &Vec<Line>| {
            row.iter()
                .enumerate()
                .map(|(place, cell)| cell.clone().padded(if place == 0 { 6 } else { each }))
                .collect()
        };
        let lines = banded(
            &self.rows.iter().map(padded).collect_vec(),
            1,
            width.saturating_sub(6) / (each + 1),
        );
        self.title
            .iter()
            .map(|title| Line::new(title, Tone::Cool))
            .chain(lines)
            .collect()
    }
}

/// The blocks in order, in columns that are no taller than `height` unless one block is.
fn packed(blocks: &[Vec<Line>], height: usize) -> Vec<Vec<Line>> {
    let mut columns: Vec<Vec<Line>> = Vec::new();
    for block in blocks {
        match columns
            .last_mut()
            .filter(|column| column.len() + 1 + block.len() <= height)
        {
            Some(column) => {
                column.extend([Line::default()].into_iter().chain(block.iter().cloned()))
            }
            None => columns.push(block.clone()),
        }
    }
    columns
}

fn label(first: Row, last: Row) -> String {
    if let Row::Pair(rank) = first {
        format!("{rank},{rank}")
    } else {
        [first, last].iter().dedup().join("-")
    }
}

/// The move's key as a capital, then the second choice's in lower case.
fn code(cell: &Cell) -> Line {
    let letters: String = [key_for(cell.best()).to_ascii_uppercase()]
        .into_iter()
        .chain(cell.otherwise().map(key_for))
        .collect();
    Line::new(letters, tone_of(cell))
}

fn tone_of(cell: &Cell) -> Tone {
    match cell.best() {
        Action::Stand => Tone::Bad,
        Action::Double => Tone::Good,
        Action::Split => Tone::Cool,
        Action::Surrender => Tone::Advice,
        _ => Tone::Plain,
    }
}

/// The code, then the number of cards from which it changes, or a star for certain cards.
fn marked(cell: &Cell) -> Line {
    let mark = cell.exceptions.first().map(|exception| {
        if let When::Cards(cards) = exception.when {
            cards.to_string()
        } else {
            "*".to_owned()
        }
    });
    code(cell).then(mark.unwrap_or_default(), tone_of(cell))
}

fn all_cells(chart: &Chart) -> impl Iterator<Item = (Sheet, &Cell)> {
    chart
        .sheets()
        .into_iter()
        .flat_map(move |sheet| chart.cells_on(sheet).map(move |cell| (sheet, cell)))
}

fn legend(words: Locale, chart: &Chart) -> Vec<(Line, String)> {
    let kinds = all_cells(chart)
        .map(|(_, cell)| cell)
        .unique_by(|cell| (cell.best(), cell.otherwise()));
    let mut legend = kinds
        .sorted_by_key(|cell| (cell.best() as u8, code(cell).to_string()))
        .map(|cell| (code(cell), chart_words::cell(words, cell)))
        .collect_vec();
    let marks = all_cells(chart)
        .filter_map(|(_, cell)| cell.exceptions.first())
        .map(|exception| matches!(exception.when, When::Cards(_)));
    legend.extend(marks.unique().map(|is_size| match is_size {
        true => (
            Line::plain("4"),
            say!(
                words.language,
                "changes from 4 cards: see below",
                "4장부터 달라짐(아래 참고)"
            ),
        ),
        false => (
            Line::plain("*"),
            say!(
                words.language,
                "changes with certain cards",
                "특정 조합이면 달라짐"
            ),
        ),
    }));
    if chart
        .columns()
        .iter()
        .any(|column| matches!(column, Column::Soft(_)))
    {
        legend.push((
            Line::plain("S12"),
            say!(
                words.language,
                "the dealer has a soft 12",
                "딜러가 소프트 12"
            ),
        ));
    }
    legend
}

/// The exceptions in words, each after its cell's `usual` play. The cells of a row that share theirs
/// go together.
pub(crate) fn exception_notes(
    words: Locale,
    chart: &Chart,
    usual: impl Fn(Sheet, &Cell) -> String,
) -> Vec<String> {
    let worded = |sheet, cell: &Cell| {
        let mut exceptions = cell
            .exceptions
            .iter()
            .map(|exception| chart_words::exception(words, exception));
        format!("{}; {}", usual(sheet, cell), exceptions.join("; "))
    };
    let cells = all_cells(chart)
        .filter(|(_, cell)| !cell.exceptions.is_empty())
        .map(|(sheet, cell)| ((sheet, cell.row(), worded(sheet, cell)), cell.column()));
    let note = |run: &[((Sheet, Row, String), Column)]| {
        let (((sheet, row, play), first), others) = (
            &run[0],
            run[1..]
                .iter()
                .map(|&(_, column)| format!(", {}", chart.layout.spoken_column(column)))
                .join(""),
        );
        let sheet = chart_words::sheet(words, *sheet)
            .map(|title| title + ", ")
            .unwrap_or_default();
        capitalised(&format!(
            "{sheet}{}{others}: {play}.",
            chart_words::place(words, &chart.layout, *row, *first)
        ))
    };
    cells
        .collect_vec()
        .chunk_by(|a, b| a.0 == b.0)
        .map(note)
        .collect()
}
