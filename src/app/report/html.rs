//! The strategy chart as one web page, which prints on one sheet.

use html_escape::encode_text;
use itertools::Itertools;

use super::chart::ChartReport;
use super::grid::{Grid, Grids};
use crate::app::rule_card::RuleCard;
use crate::app::text::{Line, Tone};
use crate::app::words::Words;
use crate::language::say;

const STYLE: &str = include_str!("chart.css");

pub(crate) fn page(report: &ChartReport<'_>, words: Words) -> String {
    let (card, grids) = (
        RuleCard::new(report.rule, words.language),
        Grids::new(words, &report.chart, true, |_, _, code| code),
    );
    let name = words.game(&card.name);
    let title = text(say!(
        words.language,
        "Blackjack strategy: {name}",
        "블랙잭 전략표: {name}"
    ));
    let how = say!(
        words.language,
        "Your hand is on the left, and what the dealer shows is along the top.",
        "왼쪽은 내 핸드, 위쪽은 딜러가 보여 주는 카드입니다."
    );
    let about = [
        card.description.clone(),
        words.facts(&card).join(". ") + ".",
    ]
    .into_iter()
    .chain(
        report
            .remarks(words)
            .iter()
            .map(Line::to_string)
            .collect_vec(),
    );
    let about = about
        .chain([how])
        .filter(|words| !words.is_empty())
        .map(|words| format!("<p>{}</p>", text(words)))
        .join("\n");
    let legend = grids
        .legend
        .iter()
        .map(|(code, meaning)| {
            format!(
                "<li><b class=\"{}\">{}</b> {}</li>",
                class(code),
                text(code),
                text(meaning)
            )
        })
        .join("");
    let notes = grids
        .notes
        .iter()
        .map(|note| format!("<li>{}</li>", text(note)))
        .join("\n");
    let (language, tables, size) = (
        words.language.pick(["en", "ko"]),
        grids.grids.iter().map(table).join("\n"),
        font_size(&grids),
    );
    format!(
        "<!doctype html>\n<html lang=\"{language}\" style=\"font-size: {size:.1}pt\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n\
         <h1>{title}</h1>\n{about}\n<ul class=\"legend\">{legend}</ul>\n<main>\n{tables}\n</main>\n<ul class=\"notes\">\n{notes}\n</ul>\n</body>\n</html>\n"
    )
}

/// In points: the more there is to print, the smaller.
fn font_size(grids: &Grids) -> f64 {
    let cells: usize = grids
        .grids
        .iter()
        .map(|grid| (grid.rows.len() + 2) * grid.rows[0].len().max(4))
        .sum();
    let widest = grids
        .grids
        .iter()
        .map(|grid| grid.rows[0].len())
        .max()
        .unwrap_or(1);
    (215.0 / ((cells + 6 * grids.notes.len()) as f64).sqrt())
        .min(230.0 / widest as f64)
        .min(10.0)
}

fn table(grid: &Grid) -> String {
    let row = |(number, row): (usize, &Vec<Line>)| {
        let cell = |(place, cell): (usize, &Line)| match number * place {
            0 => format!("<th>{}</th>", text(cell)),
            _ => format!("<td class=\"{}\">{}</td>", class(cell), text(cell)),
        };
        format!("<tr>{}</tr>", row.iter().enumerate().map(cell).join(""))
    };
    let caption = grid
        .title
        .as_ref()
        .map(|title| format!("<caption>{}</caption>", text(title)))
        .unwrap_or_default();
    format!(
        "<table>{caption}\n{}\n</table>",
        grid.rows.iter().enumerate().map(row).join("\n")
    )
}

fn class(code: &Line) -> &'static str {
    match code.parts().next() {
        Some((_, Tone::Bad)) => "stand",
        Some((_, Tone::Good)) => "double",
        Some((_, Tone::Cool)) => "split",
        Some((_, Tone::Advice)) => "surrender",
        _ => "hit",
    }
}

/// Anyone's words as text, without markup or control codes.
fn text(words: impl ToString) -> String {
    encode_text(&Line::plain(words.to_string()).to_string()).into_owned()
}
