//! A simulation's results by count, as a table with a plot of the edge beside it.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde_json::{Value, json};

use super::words;
use crate::app::reports::{counting_words, plain_row, titles};
use crate::app::text::{Line, Locale, Tone, percent, signed, signed_count, table};
use crate::maths::counting::CountKind;
use crate::maths::simulation::{AtCount, ByCount};

/// The table joins counts rarer than this to the last one that isn't.
const RARE: f64 = 0.004;
/// The plot's columns on each side of zero.
const HALF_WIDTH: usize = 14;

pub(super) fn lines(locale: Locale, results: &ByCount, kind: CountKind) -> Vec<Line> {
    let Some(shown) = common_counts(results) else {
        return Vec::new();
    };
    let joined = results.within(*shown.start(), *shown.end());
    let counts = joined.iter().collect_vec();

    let mut rows = vec![headings(locale, kind)];
    rows.extend(counts.iter().map(|at| row(at, &shown)));
    let mut lines = Vec::new();
    for (row, bar) in table(&rows, 2).into_iter().zip(plot(locale, &counts)) {
        lines.push(row.then(" ", Tone::Plain).join(bar));
    }
    lines
}

pub(super) fn json(results: &ByCount) -> Value {
    let mut object = json!({});
    for at in results.iter() {
        object[at.true_count.to_string()] = json!({
            "share": at.share,
            "player_ev": at.player_ev,
            "standard_error": at.standard_error,
            "bet": at.bet,
        });
    }
    object
}

/// From the lowest count that isn't rare to the highest.
fn common_counts(results: &ByCount) -> Option<RangeInclusive<i32>> {
    let common = results.iter().filter(|at| at.share >= RARE);
    let counts = common.map(|at| at.true_count);
    let (lowest, highest) = counts.minmax().into_option()?;
    Some(lowest..=highest)
}

fn headings(locale: Locale, kind: CountKind) -> Vec<Line> {
    titles([
        counting_words::count_heading(locale, kind),
        locale.say(&counting_words::HOW_OFTEN),
        locale.say(&counting_words::YOUR_EDGE),
        locale.say(&words::ERROR),
        locale.say(&counting_words::BET),
    ])
}

fn row(at: &AtCount, shown: &RangeInclusive<i32>) -> Vec<Line> {
    plain_row([
        count_label(at.true_count, shown),
        percent(at.share, 1),
        signed(100.0 * at.player_ev, 2) + "%",
        percent(at.standard_error, 2),
        format!("{:.1}", at.bet),
    ])
}

/// The first row and the last stand for the rare counts beyond them too.
fn count_label(count: i32, shown: &RangeInclusive<i32>) -> String {
    let written = signed_count(count);
    if count == *shown.start() {
        format!("<= {written}")
    } else if count == *shown.end() {
        format!(">= {written}")
    } else {
        format!("   {written}")
    }
}

/// A blank line to stand beside the headings, and then a bar for each count.
fn plot(locale: Locale, counts: &[AtCount]) -> Vec<Line> {
    let sizes = counts.iter().map(|at| at.player_ev.abs());
    // It is divided by, so it mustn't be zero.
    let largest = sizes.fold(f64::MIN_POSITIVE, f64::max);
    let mut bars = vec![Line::default()];
    for at in counts {
        bars.push(bar(locale, at.player_ev / largest));
    }
    bars
}

/// A bar to the left of the axis or to the right, for a `size` from -1 to 1.
fn bar(locale: Locale, size: f64) -> Line {
    let length = (size.abs() * HALF_WIDTH as f64).round() as usize;
    let blocks = locale.symbol("█", "#").repeat(length);
    let axis = locale.symbol("│", "|");
    if size < 0.0 {
        let left_half = Line::new(blocks, Tone::Bad).to_the_right(HALF_WIDTH);
        left_half.then(axis, Tone::Plain)
    } else {
        let left_half = Line::default().padded(HALF_WIDTH);
        left_half.then(axis, Tone::Plain).then(blocks, Tone::Good)
    }
}
