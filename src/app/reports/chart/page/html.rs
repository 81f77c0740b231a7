//! A page's markup.

use html_escape::encode_text;
use itertools::Itertools;

use super::font_size::font_size;
use super::{Page, Panel, TipList, tone_of};
use crate::app::reports::chart::LegendEntry;
use crate::app::reports::chart::grid::Grid;
use crate::app::text::{Line, Locale, Tone};
use crate::language::Language;

const STYLE: &str = include_str!("chart.css");

impl Page {
    pub fn html(&self, locale: Locale) -> String {
        let language = language_code(locale.language);
        let size = font_size(self);
        let title = text(&self.title);
        let about = self.about();
        let legend = self.grids.legend.iter().map(legend_item).join("");
        let tables = self.grids.grids.iter().map(grid_table).join("\n");
        let notes = self.notes();
        let tips = self.tips.as_ref().map(tip_section).unwrap_or_default();
        let footer = self.footer();
        format!(
            r#"<!doctype html>
<html lang="{language}" style="font-size: {size:.1}pt">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
<h1>{title}</h1>
{about}
<ul class="legend">{legend}</ul>
<main>
{tables}
</main>
<ul class="notes">
{notes}
</ul>
{tips}{footer}</body>
</html>
"#
        )
    }

    /// The paragraphs, and then the panels side by side.
    fn about(&self) -> String {
        let mut parts = Vec::new();
        for paragraph in &self.paragraphs {
            if !paragraph.is_empty() {
                parts.push(element("p", paragraph));
            }
        }
        for sentence in &self.in_bold {
            parts.push(format!("<p>{}</p>", element("strong", sentence)));
        }
        if !self.panels.is_empty() {
            let panels = self.panels.iter().map(panel_table).join("\n");
            parts.push(format!("<section class=\"panels\">\n{panels}\n</section>"));
        }
        parts.join("\n")
    }

    fn notes(&self) -> String {
        let notes = self.grids.notes.iter();
        notes.map(|note| element("li", note)).join("\n")
    }

    fn footer(&self) -> String {
        match &self.small_print {
            Some(sentences) => element("footer", sentences) + "\n",
            None => String::new(),
        }
    }
}

fn language_code(language: Language) -> &'static str {
    match language {
        Language::English => "en",
        Language::Korean => "ko",
    }
}

fn tip_section(tips: &TipList) -> String {
    let title = element("h2", &tips.title);
    let how_to_use = element("p", &tips.how_to_use);
    let mut items = tips.sentences.iter().map(|tip| element("li", tip));
    format!(
        "{title}\n{how_to_use}\n<ol class=\"tips\">\n{}\n</ol>\n",
        items.join("\n")
    )
}

fn panel_table(panel: &Panel) -> String {
    let caption = element("caption", &panel.title);
    let rows = panel.rows.iter().map(|row| panel_row(row)).join("\n");
    format!("<table>{caption}\n{rows}\n</table>")
}

fn panel_row(row: &[Line]) -> String {
    let mut cells = String::new();
    for cell in row {
        match tone_of(cell) {
            Tone::Strong => cells += &element("th", cell),
            _ => cells += &element("td", cell),
        }
    }
    format!("<tr>{cells}</tr>")
}

fn legend_item(entry: &LegendEntry) -> String {
    let class = class(&entry.code);
    let code = text(&entry.code);
    let meaning = text(&entry.meaning);
    format!("<li><b class=\"{class}\">{code}</b> {meaning}</li>")
}

fn grid_table(grid: &Grid) -> String {
    let mut html = "<table>".to_owned();
    if let Some(title) = &grid.title {
        html += &element("caption", title);
    }
    let mut headings = grid.rows[0].iter().map(|cell| element("th", cell));
    html += &format!("\n<tr>{}</tr>", headings.join(""));
    for row in &grid.rows[1..] {
        let label = element("th", &row[0]);
        let codes = row[1..].iter().map(code_cell).join("");
        html += &format!("\n<tr>{label}{codes}</tr>");
    }
    html + "\n</table>"
}

fn code_cell(code: &Line) -> String {
    format!("<td class=\"{}\">{}</td>", class(code), text(code))
}

/// The style sheet has a colour for each of these.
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

fn element(name: &str, content: impl ToString) -> String {
    format!("<{name}>{}</{name}>", text(content))
}

/// Anyone's words as text, without markup or control codes.
fn text(content: impl ToString) -> String {
    let printable = Line::plain(content.to_string()).to_string();
    encode_text(&printable).into_owned()
}
