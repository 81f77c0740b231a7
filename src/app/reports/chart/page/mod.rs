//! A strategy chart as one web page, which prints on one sheet.

use html_escape::encode_text;
use itertools::Itertools;

use crate::app::reports::chart::grids::{Grid, Grids};
use crate::app::text::{Line, Locale, Tone};

const STYLE: &str = include_str!("chart.css");

/// The type's size in points is this over the root of the number of cells, so they fill one sheet.
const SIZE_BY_AREA: f64 = 215.0;
const LARGEST_SIZE: f64 = 10.0;
/// The room that a note takes, in cells, and a row of the panels, which runs across the sheet.
const CELLS_PER_NOTE: usize = 6;
const CELLS_PER_PANEL_ROW: usize = 24;

/// The width that is printed on, in points.
const PAGE_POINTS: f64 = 538.0;
/// Grids with no more columns than this stand two abreast.
const NARROW_GRID: usize = 11;
// Widths in ems, as in the style sheet: of a row's label, of a plain cell, and between two grids.
const LABEL_EMS: f64 = 3.6;
const CELL_EMS: f64 = 2.0;
const GAP_EMS: f64 = 1.0;
/// An index takes this much for each letter, in the widest of the usual fonts, and its padding.
const INDEX_LETTER_EMS: f64 = 0.7;
const INDEX_PADDING_EMS: f64 = 0.7;

/// What goes on the sheet, from the top down.
pub(crate) struct Page {
    pub title: String,
    pub paragraphs: Vec<String>,
    /// What must not be missed.
    pub in_bold: Vec<String>,
    pub panels: Vec<Panel>,
    pub grids: Grids,
    pub small_print: Option<String>,
}

/// A small table above the chart. Its strong cells are headings.
pub(crate) struct Panel {
    pub title: String,
    pub rows: Vec<Vec<Line>>,
}

impl Page {
    pub fn html(&self, words: Locale) -> String {
        let language = words.language.pick(["en", "ko"]);
        let size = self.font_size();
        let title = text(&self.title);
        let about = self.about();
        let legend = self.grids.legend.iter().map(legend_item).join("");
        let tables = self.grids.grids.iter().map(table).join("\n");
        let mut notes = self.grids.notes.iter().map(|note| element("li", note));
        let notes = notes.join("\n");
        let footer = self
            .small_print
            .iter()
            .map(|sentences| element("footer", sentences) + "\n")
            .join("");
        format!(
            "<!doctype html>\n<html lang=\"{language}\" style=\"font-size: {size:.1}pt\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n\
             <h1>{title}</h1>\n{about}\n<ul class=\"legend\">{legend}</ul>\n<main>\n{tables}\n</main>\n<ul class=\"notes\">\n{notes}\n</ul>\n{footer}</body>\n</html>\n"
        )
    }

    /// The paragraphs, and then the panels side by side.
    fn about(&self) -> String {
        let paragraphs = self
            .paragraphs
            .iter()
            .filter(|sentences| !sentences.is_empty());
        let mut parts = paragraphs
            .map(|sentences| element("p", sentences))
            .collect_vec();
        for sentence in &self.in_bold {
            parts.push(format!("<p>{}</p>", element("strong", sentence)));
        }
        if !self.panels.is_empty() {
            let panels = self.panels.iter().map(Panel::html).join("\n");
            parts.push(format!("<section class=\"panels\">\n{panels}\n</section>"));
        }
        parts.join("\n")
    }

    /// In points: the more there is to print, the smaller.
    fn font_size(&self) -> f64 {
        let mut cells = CELLS_PER_NOTE * self.grids.notes.len();
        for grid in &self.grids.grids {
            let columns = grid.rows[0].len();
            cells += (grid.rows.len() + 2) * columns.max(4);
        }
        let panel_rows = self.panels.iter().map(|panel| panel.rows.len() + 2);
        cells += CELLS_PER_PANEL_ROW * panel_rows.max().unwrap_or(0);

        let by_area = SIZE_BY_AREA / (cells as f64).sqrt();
        let by_width = PAGE_POINTS / self.ems_across();
        by_area.min(by_width).min(LARGEST_SIZE)
    }

    /// The width that has to fit: that of the two widest grids if they are narrow, or else of one.
    fn ems_across(&self) -> f64 {
        let grids = &self.grids.grids;
        let are_narrow = grids.iter().all(|grid| grid.rows[0].len() <= NARROW_GRID);
        let abreast = if are_narrow { 2 } else { 1 };
        let widths = grids.iter().map(width_in_ems).sorted_by(f64::total_cmp);
        widths.rev().take(abreast).sum::<f64>() + GAP_EMS
    }
}

impl Panel {
    fn html(&self) -> String {
        let cell = |cell: &Line| match tone_of(cell) {
            Tone::Strong => element("th", cell),
            _ => element("td", cell),
        };
        let row = |row: &Vec<Line>| format!("<tr>{}</tr>", row.iter().map(cell).join(""));
        let caption = element("caption", &self.title);
        let rows = self.rows.iter().map(row).join("\n");
        format!("<table>{caption}\n{rows}\n</table>")
    }
}

fn width_in_ems(grid: &Grid) -> f64 {
    let cell_width = |cell: &Line| match tone_of(cell) {
        Tone::Lit => INDEX_LETTER_EMS * cell.width() as f64 + INDEX_PADDING_EMS,
        _ => CELL_EMS,
    };
    let mut width = LABEL_EMS;
    for column in 1..grid.rows[0].len() {
        let cells = grid.rows.iter().map(|row| cell_width(&row[column]));
        width += cells.fold(CELL_EMS, f64::max);
    }
    width
}

fn legend_item((code, meaning): &(Line, String)) -> String {
    let class = class(code);
    let code = text(code);
    format!("<li><b class=\"{class}\">{code}</b> {}</li>", text(meaning))
}

/// The first row and the first column are headings.
fn table(grid: &Grid) -> String {
    let mut html = "<table>".to_owned();
    if let Some(title) = &grid.title {
        html += &element("caption", title);
    }
    for (row_number, row) in grid.rows.iter().enumerate() {
        html += "\n<tr>";
        for (column_number, cell) in row.iter().enumerate() {
            if row_number == 0 || column_number == 0 {
                html += &element("th", cell);
            } else {
                html += &format!("<td class=\"{}\">{}</td>", class(cell), text(cell));
            }
        }
        html += "</tr>";
    }
    html + "\n</table>"
}

fn class(code: &Line) -> &'static str {
    match tone_of(code) {
        Tone::Bad => "stand",
        Tone::Good => "double",
        Tone::Cool => "split",
        Tone::Advice => "surrender",
        Tone::Lit => "index",
        _ => "hit",
    }
}

fn tone_of(cell: &Line) -> Tone {
    cell.parts().next().map_or(Tone::Plain, |(_, tone)| tone)
}

fn element(name: &str, content: impl ToString) -> String {
    format!("<{name}>{}</{name}>", text(content))
}

/// Anyone's words as text, without markup or control codes.
fn text(content: impl ToString) -> String {
    encode_text(&Line::plain(content.to_string()).to_string()).into_owned()
}
