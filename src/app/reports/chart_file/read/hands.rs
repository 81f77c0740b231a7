//! The hands that a row is for: `16`, `A7`, `8,8`, `5-8` or `17+`.

use strum::VariantArray;

use super::GameFacts;
use super::section::Shape;
use crate::maths::strategy::Row;
use crate::model::Rank;

/// In the order of [`Rank`].
const RANK_WORDS: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];
const BETWEEN_CARDS: [char; 5] = [',', '/', '&', '+', ' '];
const BETWEEN_ENDS: [&str; 4] = ["-", "–", "~", " to "];
const AND_UP: [&str; 8] = [
    "+",
    "and up",
    "& up",
    "or more",
    "or higher",
    "and above",
    "and over",
    "이상",
];
const AND_DOWN: [&str; 8] = [
    "-",
    "and down",
    "and less",
    "or less",
    "or lower",
    "and below",
    "and under",
    "이하",
];

/// The rows from `first` to `last` in the chart's order. For one hand, they are the same row.
#[derive(Clone, Copy)]
pub(super) struct RowRange {
    pub first: Row,
    last: Row,
    /// Two cards such as `10,6`, which are only some of the hands of their total.
    pub cards: Option<[Rank; 2]>,
}

impl RowRange {
    pub fn of_row(row: Row) -> Self {
        Self::between(row, row)
    }

    fn between(first: Row, last: Row) -> Self {
        Self {
            first,
            last,
            cards: None,
        }
    }

    pub fn contains(self, row: Row) -> bool {
        (self.first.order()..=self.last.order()).contains(&row.order())
    }
}

/// Reads folded text as hands. A bare number is of the `shape` that its section has, if any.
pub(super) struct HandReader<'a> {
    pub game: &'a GameFacts<'a>,
    pub shape: Option<Shape>,
}

impl HandReader<'_> {
    pub fn read(&self, text: &str) -> Option<RowRange> {
        self.one_hand(text)
            .or_else(|| self.this_and_up(text))
            .or_else(|| self.this_and_down(text))
            .or_else(|| self.over_or_under(text))
            .or_else(|| self.range(text))
    }

    fn one_hand(&self, text: &str) -> Option<RowRange> {
        let text = text.trim();
        if let Some(row) = self.total(text) {
            return Some(RowRange::of_row(row));
        }
        if let Some(cards) = read_two_cards(text) {
            return Some(self.two_cards(cards));
        }
        // One rank is a pair among pairs, and anywhere as a plural: `Aces`, `8s`.
        let rank = read_rank(text)?;
        if self.shape == Some(Shape::Pairs) || text.ends_with('s') {
            Some(self.two_cards([rank, rank]))
        } else {
            None
        }
    }

    /// A number that is a total. With no section to say, `16` is hard and `88` is no total.
    fn total(&self, text: &str) -> Option<Row> {
        if text == "blackjack" || text == "bj" {
            return Some(Row::Soft(self.game.target()));
        }
        let total: u8 = text.parse().ok()?;
        let is_two_cards = total > self.game.target() && read_two_cards(text).is_some();
        match self.shape {
            Some(Shape::Hard) => Some(Row::Hard(total)),
            Some(Shape::Soft) => Some(Row::Soft(total)),
            Some(Shape::Pairs) => None,
            None if is_two_cards => None,
            None => Some(Row::Hard(total)),
        }
    }

    fn two_cards(&self, cards: [Rank; 2]) -> RowRange {
        let [low, high] = self.game.holding(cards);
        if low == high {
            return RowRange::of_row(Row::Pair(low));
        }
        // To a chart, `A7` is every soft 18, and `10,6` is one way to make 16.
        match self.game.total_of(cards) {
            Row::Hard(total) => RowRange {
                cards: Some([low, high]),
                ..RowRange::of_row(Row::Hard(total))
            },
            soft => RowRange::of_row(soft),
        }
    }

    /// `17+`, `A8 or more` or `>=17`.
    fn this_and_up(&self, text: &str) -> Option<RowRange> {
        let first = self.end_of_range(strip_any(text, &[">=", "≥"], &AND_UP)?)?;
        let last = match first {
            Row::Hard(_) => Row::Hard(u8::MAX),
            Row::Soft(_) => Row::Soft(u8::MAX),
            Row::Pair(_) => Row::Pair(Rank::Ace),
        };
        Some(RowRange::between(first, last))
    }

    /// `8-`, `8 or less` or `<=8`.
    fn this_and_down(&self, text: &str) -> Option<RowRange> {
        let last = self.end_of_range(strip_any(text, &["<=", "≤"], &AND_DOWN)?)?;
        let first = match last {
            Row::Hard(_) => Row::Hard(0),
            Row::Soft(_) => Row::Soft(0),
            Row::Pair(_) => Row::Pair(Rank::Two),
        };
        Some(RowRange::between(first, last))
    }

    /// `>16` is `17+`, and `<9` is `8 or less`.
    fn over_or_under(&self, text: &str) -> Option<RowRange> {
        let (sign, total) = text.split_at_checked(1)?;
        let total: u8 = total.trim().parse().ok()?;
        match sign {
            ">" => self.this_and_up(&format!("{}+", total.checked_add(1)?)),
            "<" => self.this_and_down(&format!("{}-", total.checked_sub(1)?)),
            _ => None,
        }
    }

    /// `5-8`, `13 to 16` or `A-2-A-3`, in which only the middle dash leaves a hand on each side.
    fn range(&self, text: &str) -> Option<RowRange> {
        for separator in BETWEEN_ENDS {
            for (place, _) in text.match_indices(separator) {
                let left = &text[..place];
                let right = &text[place + separator.len()..];
                if let Some(hands) = self.range_between(left, right) {
                    return Some(hands);
                }
            }
        }
        None
    }

    fn range_between(&self, left: &str, right: &str) -> Option<RowRange> {
        let first = self.end_of_range(left)?;
        let last = self.end_of_range(right)?;
        if first.section() != last.section() {
            None
        } else if first.order() <= last.order() {
            Some(RowRange::between(first, last))
        } else if matches!(first, Row::Hard(..=10)) {
            // `10-6` is as likely to be two cards as a range that runs down, so we don't guess.
            None
        } else {
            Some(RowRange::between(last, first))
        }
    }

    fn end_of_range(&self, text: &str) -> Option<Row> {
        let hands = self.one_hand(text)?;
        match hands.cards {
            Some(_) => None,
            None => Some(hands.first),
        }
    }
}

/// `text` without one of `prefixes` or one of `suffixes`, if it has any.
fn strip_any<'t>(text: &'t str, prefixes: &[&str], suffixes: &[&str]) -> Option<&'t str> {
    let after_prefix = prefixes.iter().find_map(|prefix| text.strip_prefix(prefix));
    after_prefix.or_else(|| suffixes.iter().find_map(|suffix| text.strip_suffix(suffix)))
}

/// `A,7`, `A-7`, `A7`, `88` or `1010`.
fn read_two_cards(text: &str) -> Option<[Rank; 2]> {
    if let Some((left, right)) = text.split_once(['-', '–']) {
        return two_cards_unless_a_number(left.trim(), right.trim());
    }
    if let Some((left, right)) = text.split_once(BETWEEN_CARDS) {
        let right = right.trim_start_matches(BETWEEN_CARDS);
        return Some([read_rank(left)?, read_rank(right)?]);
    }
    // With nothing between them, the first card takes one character, or two if it is a 10.
    [1, 2].into_iter().find_map(|length| {
        let (left, right) = text.split_at_checked(length)?;
        two_cards_unless_a_number(left, right)
    })
}

/// Two different numbers aren't cards here: `16` is a total, and `5-8` is a range.
fn two_cards_unless_a_number(left: &str, right: &str) -> Option<[Rank; 2]> {
    let are_numbers = left.parse::<u8>().is_ok() && right.parse::<u8>().is_ok();
    if are_numbers && left != right {
        return None;
    }
    Some([read_rank(left)?, read_rank(right)?])
}

/// A rank in folded text: `7`, `t`, `seven`, `sevens` or `7s`. An ace may go by its points.
pub(super) fn read_rank(text: &str) -> Option<Rank> {
    let singular = strip_any(text, &[], &["'s", "’s", "s"]).unwrap_or(text);
    match singular {
        "1" | "11" | "에이스" => Some(Rank::Ace),
        "deuce" => Some(Rank::Two),
        // What is left of "sixes".
        "sixe" => Some(Rank::Six),
        _ => match RANK_WORDS.iter().position(|word| *word == singular) {
            Some(place) => Some(Rank::VARIANTS[place]),
            None => singular.parse().ok(),
        },
    }
}
