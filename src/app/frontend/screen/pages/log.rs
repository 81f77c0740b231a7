//! All that has been said at the table.

use super::{Page, words};
use crate::app::text::{Line, Locale};

pub(in crate::app::frontend::screen) fn log(lines: Vec<Line>, locale: Locale) -> Page {
    Page::new(locale.say(&words::THE_LOG), move |_width| lines.clone()).at_its_end()
}
