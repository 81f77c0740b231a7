//! Writes each kind of value as TOML, so that it reads back the same.

use itertools::Itertools;
use strum::IntoEnumIterator;

use crate::model::{DeckPlan, Points, Rank};
use crate::rule::SideBet;
use crate::settings::values::DoubleOn;

/// `text` in quotes, with any escapes that it needs.
pub(crate) fn string(text: impl ToString) -> String {
    toml::Value::from(text.to_string()).to_string()
}

/// The number if there is one, or else the `word` that stands for no limit.
pub(crate) fn number_or(word: &str, number: Option<impl ToString>) -> String {
    match number {
        Some(number) => number.to_string(),
        None => string(word),
    }
}

/// `10` or `[1, 11]`.
pub(crate) fn points(points: Points) -> String {
    let low = points.low();
    let high = points.high();
    if low == high {
        low.to_string()
    } else {
        format!("[{low}, {high}]")
    }
}

/// `"any"`, `"never"` or `"9-11"`.
pub(crate) fn double_on(double_on: &DoubleOn) -> String {
    match double_on {
        DoubleOn::Any => string("any"),
        DoubleOn::Never => string("never"),
        DoubleOn::Totals(totals) => string(format!("{}-{}", totals.start(), totals.end())),
    }
}

/// The list of the ranks that `deck` lacks.
pub(crate) fn removed_ranks(deck: DeckPlan) -> String {
    list(Rank::iter().filter(|&rank| !deck.holds(rank)))
}

/// The list of the bets' names.
pub(crate) fn side_bets(bets: &[&dyn SideBet]) -> String {
    list(bets.iter().map(|bet| bet.name()))
}

fn list(items: impl Iterator<Item = impl ToString>) -> String {
    format!("[{}]", items.map(string).join(", "))
}
