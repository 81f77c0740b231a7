//! The pages that a player can ask for at the table.

use crate::app::records::account::Guest;
use crate::app::records::history::History;
use crate::app::records::stats::Stats;
use crate::app::reports::{AlikeRows, Grids, chart_words};
use crate::app::session::frontend::Reading;
use crate::app::text::{Line, Locale, Tone};
use crate::language::say;
use crate::maths::Choice;
use crate::maths::strategy::Chart;

/// How many of the last rounds the table shows.
const ROUNDS_SHOWN: usize = 30;

/// The chart, with the cell of `choice` lit.
pub(super) fn chart(words: Locale, chart: &Chart, choice: Option<Choice<'_>>) -> Reading {
    let lit = choice
        .and_then(|choice| chart.cell_for(&choice))
        .map(|(sheet, cell)| (sheet, cell.clone()));
    let title = say!(words.language, "The chart", "전략표");
    let title = lit.as_ref().map_or(title.clone(), |(_, cell)| {
        format!(
            "{title} - {}: {}",
            chart_words::cell_place(words, &chart.layout, cell),
            chart_words::cell(words, cell)
        )
    });
    let grids = Grids::new(
        words,
        chart,
        AlikeRows::Merged,
        |sheet, cell, code| match &lit {
            Some(lit) if (lit.0, &lit.1) == (sheet, cell) => Line::new(code.to_string(), Tone::Lit),
            _ => code,
        },
    );
    Reading::new(title, move |width| grids.compact(width))
}

pub(super) fn record(words: Locale, guest: &Guest) -> Reading {
    let stats = Stats {
        name: guest.name.clone(),
        record: guest.profile.record.clone(),
        is_saved: true,
        others: Vec::new(),
        unreadable: Vec::new(),
    };
    Reading::new(
        say!(words.language, "Your record", "내 전적"),
        move |width| stats.lines_within(words, width),
    )
}

pub(super) fn history(words: Locale, guest: &Guest) -> Reading {
    let mut history = History::last(&guest.name, &guest.profile.record, ROUNDS_SHOWN);
    history.rounds.reverse();
    let title = say!(
        words.language,
        "Your last rounds, newest first",
        "최근 판(최신순)"
    );
    Reading::new(title, move |_| history.entries(words))
}
