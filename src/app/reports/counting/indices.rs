//! A system's indices: as a list by worth, and then written into the chart.

use super::{CountReport, words};
use crate::app::reports::chart::{LEAST_WORTH_SHOWN, indexed_grids};
use crate::app::reports::{PAGE_WIDTH, chart_words, paragraph, plain_row, section_title, titles};
use crate::app::text::{Line, Locale, signed_count, table};
use crate::maths::counting::{CountMethod, Indices};

pub(super) fn section(locale: Locale, report: &CountReport<'_>) -> Vec<Line> {
    let all = match &report.running {
        Some(running) => &running.indices,
        None => &report.indices,
    };
    let method = all.on_chart.method;
    let shown = all.clone().worth_at_least(LEAST_WORTH_SHOWN);
    let number_shown = shown.iter().count();
    let number_left_out = all.iter().count() - number_shown;

    let mut lines = section_title(words::indices_title(locale, &method.system));
    lines.extend(how_to_count(locale, report, method));
    if number_shown > 0 {
        lines.extend(list(locale, &shown));
        lines.extend(paragraph(locale.say(&words::WHAT_WORTH_IS)));
    }
    if number_left_out > 0 {
        lines.extend(paragraph(words::left_out(locale, number_left_out)));
    }
    lines.push(Line::default());
    lines.extend(chart(locale, &shown));
    lines
}

/// The true count of a balanced system goes without saying.
fn how_to_count(locale: Locale, report: &CountReport<'_>, method: CountMethod) -> Vec<Line> {
    let deck = report.rule.deck();
    let remark = match &report.running {
        Some(running) => words::key_count(locale, running.key_count),
        None if method.system.is_balanced(deck) => return Vec::new(),
        None => locale.say(&words::RUNNING_NEEDS_NO_DIVIDING),
    };
    let how = words::how_to_count(locale, method, deck);
    paragraph(format!("{how} {remark}"))
}

fn list(locale: Locale, indices: &Indices) -> Vec<Line> {
    let layout = &indices.on_chart.chart.layout;
    let mut rows = vec![titles([
        locale.say(&words::HAND),
        words::count_heading(locale, indices.on_chart.method.kind),
        locale.say(&words::FROM_THERE),
        locale.say(&words::BELOW),
        locale.say(&words::WORTH),
    ])];
    for index in indices.iter() {
        rows.push(plain_row([
            chart_words::index_place(locale, layout, index),
            signed_count(index.count),
            locale.say(&index.from),
            locale.say(&index.below),
            format!("{:.3}", index.worth),
        ]));
    }
    table(&rows, 2)
}

fn chart(locale: Locale, indices: &Indices) -> Vec<Line> {
    let mut lines = section_title(locale.say(&words::CHART_TITLE));
    lines.extend(indexed_grids(locale, &indices.on_chart).stacked(PAGE_WIDTH));
    lines
}
