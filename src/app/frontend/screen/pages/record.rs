//! A player's record, and their last rounds.

use super::{Page, words};
use crate::app::records::{History, Record, Stats};
use crate::app::text::Locale;

const ROUNDS_SHOWN: usize = 30;

pub(in crate::app::frontend::screen) fn record(record: Record, locale: Locale) -> Page {
    let stats = Stats::of(record);
    Page::new(locale.say(&words::YOUR_RECORD), move |width| {
        stats.lines_within(locale, width)
    })
}

pub(in crate::app::frontend::screen) fn history(record: &Record, locale: Locale) -> Page {
    let lines = History::last(record, ROUNDS_SHOWN).newest_first(locale);
    Page::new(locale.say(&words::YOUR_LAST_ROUNDS), move |_width| {
        lines.clone()
    })
}
