//! A simulation's results by count, as a table with a plot.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::app::reports::counting_words;
use crate::app::reports::titles;
use crate::app::text::{Line, Locale, Tone, percent, signed, signed_count, table};
use crate::language::say;
use crate::maths::counting::CountKind;
use crate::maths::simulation::{AtCount, ByCount};

/// The table joins counts rarer than this to the last one that isn't.
const RARE: f64 = 0.004;
/// The plot's columns on each side of zero.
const HALF: usize = 14;

pub(crate) fn lines(results: &ByCount, kind: CountKind, words: Locale) -> Vec<Line> {
    let Some((lowest, highest)) = results
        .iter()
        .filter(|at| at.share >= RARE)
        .map(|at| at.true_count)
        .minmax()
        .into_option()
    else {
        return Vec::new();
    };
    let counts = results.within(lowest, highest).iter().collect_vec();
    let titles = titles([
        counting_words::count_heading(words, kind),
        say!(words.language, "How often", "빈도"),
        say!(words.language, "Your edge", "기댓값"),
        say!(words.language, "Error", "표준오차"),
        say!(words.language, "Bet", "베팅"),
    ]);
    let row = |at: &AtCount| {
        let edge = [(lowest, "<= "), (highest, ">= ")]
            .iter()
            .find(|(end, _)| *end == at.true_count)
            .map_or("   ", |(_, mark)| mark);
        let cells = [
            format!("{edge}{}", signed_count(at.true_count)),
            percent(at.share, 1),
            signed(100.0 * at.player_ev, 2) + "%",
            percent(at.standard_error, 2),
            format!("{:.1}", at.bet),
        ];
        cells.map(Line::plain).into()
    };
    let rows = [titles].into_iter().chain(counts.iter().map(row));
    let rows = table(&rows.collect_vec(), 2);
    let furthest = counts
        .iter()
        .map(|at| at.player_ev.abs())
        .fold(f64::MIN_POSITIVE, f64::max);
    let bars = counts
        .iter()
        .map(|at| bar(at.player_ev / furthest, words.is_ascii));
    rows.into_iter()
        .zip([Line::default()].into_iter().chain(bars))
        .map(|(row, bar)| row.then(" ", Tone::Plain).join(bar))
        .collect()
}

pub(crate) fn json(results: &ByCount) -> Value {
    let fields = |at: AtCount| json!({ "share": at.share, "player_ev": at.player_ev, "standard_error": at.standard_error, "bet": at.bet });
    results
        .iter()
        .map(|at| (at.true_count.to_string(), fields(at)))
        .collect()
}

/// A bar to the left of the axis or to the right, for a `size` from -1 to 1.
fn bar(size: f64, ascii: bool) -> Line {
    let (length, [block, axis]) = (
        (size.abs() * HALF as f64).round() as usize,
        if ascii { ["#", "|"] } else { ["█", "│"] },
    );
    let (left, right) = if size < 0.0 { (length, 0) } else { (0, length) };
    Line::default()
        .padded(HALF - left)
        .then(block.repeat(left), Tone::Bad)
        .then(axis, Tone::Plain)
        .then(block.repeat(right), Tone::Good)
}
