//! A strategy chart as one web page, which prints on one sheet.

use html_escape::encode_text;
use itertools::Itertools;

use super::grid::{Grid, Grids};
use crate::app::text::{Line, Tone};
use crate::app::words::Words;

const STYLE: &str = include_str!("chart.css");

/// The type's size in points is this over the root of the number of cells, so they fill one sheet.
const SIZE_BY_AREA: f64 = 215.0;
/// Nor is it more than this over the number of columns, so the widest grid fits across.
const SIZE_BY_WIDTH: f64 = 230.0;
const LARGEST_SIZE: f64 = 10.0;
/// The room that a note takes, in cells, and a row of the panels, which runs across the sheet.
const CELLS_PER_NOTE: usize = 6;
const CELLS_PER_PANEL_ROW: usize = 24;

/// What goes on the sheet, from the top down.
pub(super) struct Page {
    pub title: String,
    pub paragraphs: Vec<String>,
    /// What must not be missed.
    pub in_bold: Vec<String>,
    pub panels: Vec<Panel>,
    pub grids: Grids,
    pub small_print: Option<String>,
}

/// A small table above the chart. Its strong cells are headings.
pub(super) struct Panel {
    pub title: String,
    pub rows: Vec<Vec<Line>>,
}

impl Page {
    pub fn html(&self, words: Words) -> String {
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
        let mut most_columns = 1;
        for grid in &self.grids.grids {
            let columns = grid.rows[0].len();
            cells += (grid.rows.len() + 2) * columns.max(4);
            most_columns = most_columns.max(columns);
        }
        let panel_rows = self.panels.iter().map(|panel| panel.rows.len() + 2);
        cells += CELLS_PER_PANEL_ROW * panel_rows.max().unwrap_or(0);

        let by_area = SIZE_BY_AREA / (cells as f64).sqrt();
        let by_width = SIZE_BY_WIDTH / most_columns as f64;
        by_area.min(by_width).min(LARGEST_SIZE)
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
