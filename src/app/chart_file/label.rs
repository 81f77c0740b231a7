//! What stands at the left of a row of a chart file.

use itertools::Itertools;

use crate::maths::strategy::{Row, Sheet, Suits, When};
use crate::model::Rank;
use crate::settings::typed::fold;

/// A row of cells, or of exceptions to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Label {
    pub sheet: Sheet,
    pub row: Row,
    pub when: Option<When>,
}

impl Label {
    /// The first field, as in `hard`, `doubled soft` or `hard with 4+ cards`.
    pub fn section(self) -> String {
        let doubled = match self.sheet.doubles {
            0 => None,
            1 => Some("doubled".to_owned()),
            times => Some(format!("doubled {times}x")),
        };
        let when = self.when.map(|when| match when {
            When::Cards(least) => format!("with {least}+ cards"),
            When::Holding([low, high], Suits::Any) => format!("with {low}&{high}"),
            When::Holding([low, high], Suits::Same) => format!("with {low}&{high} suited"),
            When::Holding([low, high], Suits::Both(suit)) => {
                format!("with {low}&{high} {suit:?}s").to_lowercase()
            }
        });
        [
            self.sheet.is_free.then(|| "free".to_owned()),
            doubled,
            Some(self.row.section().to_owned()),
            when,
        ]
        .into_iter()
        .flatten()
        .join(" ")
    }

    pub fn read(section: &str, hand: &str) -> Option<Self> {
        let (mut sheet, mut when, mut shape) = (Sheet::MAIN, None, None);
        for word in fold(section).split_whitespace() {
            let suit = word.get(..1).and_then(|letter| letter.parse().ok());
            match (word, when) {
                ("with" | "cards" | "total" | "totals" | "hand" | "hands", _) => {}
                ("hard" | "하드", _) => shape = Some("hard"),
                ("soft" | "소프트", _) => shape = Some("soft"),
                ("pair" | "pairs" | "split" | "splits" | "페어", _) => shape = Some("pairs"),
                ("free", _) => sheet.is_free = true,
                ("doubled", _) => sheet.doubles = 1,
                ("suited", Some(When::Holding(ranks, _))) => {
                    when = Some(When::Holding(ranks, Suits::Same))
                }
                ("spades" | "hearts" | "diamonds" | "clubs", Some(When::Holding(ranks, _))) => {
                    when = Some(When::Holding(ranks, Suits::Both(suit?)))
                }
                _ if word.ends_with('x') => {
                    sheet.doubles = word.trim_end_matches('x').parse().ok()?
                }
                _ if word.ends_with('+') => {
                    when = Some(When::Cards(word.trim_end_matches('+').parse().ok()?))
                }
                _ => {
                    let (low, high) = word.split_once('&')?;
                    when = Some(When::Holding(
                        [low.parse().ok()?, high.parse().ok()?],
                        Suits::Any,
                    ));
                }
            }
        }
        Some(Self {
            sheet,
            row: read_row(shape?, &fold(hand))?,
            when,
        })
    }
}

/// A rank, where an ace may go by its points.
pub(super) fn read_rank(text: &str) -> Option<Rank> {
    text.parse()
        .ok()
        .or(["1", "11", "ace"].contains(&text).then_some(Rank::Ace))
}

/// `16`; `18` or `A,7`; `8`, `8,8` or `88`.
fn read_row(shape: &str, hand: &str) -> Option<Row> {
    let joined = hand.replace([',', '-', '/', ' '], "");
    let (first, second) = joined
        .split_at_checked(joined.len() / 2)
        .unwrap_or_default();
    match shape {
        "hard" => hand.parse().ok().map(Row::Hard),
        "soft" => hand
            .parse()
            .ok()
            .or_else(|| {
                joined
                    .strip_prefix('a')?
                    .parse::<u8>()
                    .ok()?
                    .checked_add(11)
            })
            .map(Row::Soft),
        _ => read_rank(hand)
            .or_else(|| read_rank(first).filter(|_| first == second))
            .map(Row::Pair),
    }
}
