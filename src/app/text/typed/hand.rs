//! A hand as players write it: `A7`, `10 6`, `88`, or a total such as `soft 18`.

use crate::model::{Rank, Suit};
use crate::settings::typed::{fold, items};

/// What was typed for a hand.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum TypedHand {
    /// Cards with a space between them, which may yet turn out to be none.
    Cards(String),
    Hard(u8),
    Soft(u8),
}

impl TypedHand {
    /// Reads a hand of a game that is played to `target`. A bare number up to that is a total.
    pub fn read(typed: &str, target: u8) -> Self {
        let text = fold(typed);
        if let Some(rank) = rank_of_pair(&text) {
            return Self::Cards(format!("{rank} {rank}"));
        }
        if let Some(total) = total_after(&["soft", "소프트", "s"], &text) {
            return Self::Soft(total);
        }
        if let Some(total) = total_after(&["hard", "하드", "h"], &text) {
            return Self::Hard(total);
        }
        match text.parse() {
            Ok(total) if total <= target && text.len() <= 2 => Self::Hard(total),
            _ => Self::Cards(spaced(&text)),
        }
    }
}

/// The `8` of `pair 8`.
fn rank_of_pair(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("pair").or(text.strip_prefix("페어"))?;
    let rank = rest.trim();
    is_rank(rank).then_some(rank)
}

/// The number in `text`, if it follows one of these `words`.
fn total_after(words: &[&str], text: &str) -> Option<u8> {
    for word in words {
        if let Some(rest) = text.strip_prefix(word)
            && let Ok(total) = rest.trim_start_matches([' ', '-']).parse()
        {
            return Some(total);
        }
    }
    None
}

/// Cards that were run together or joined by a mark, with spaces between them.
pub(crate) fn spaced(text: &str) -> String {
    // A suit that was pasted as an emoji has one of these invisible characters after it.
    const EMOJI_MARKS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];
    let text = fold(text).replace(['-', '+', '/'], " ");
    let text = text.replace(EMOJI_MARKS, "");
    let mut cards = Vec::new();
    for word in items(&text) {
        match cut_apart(word) {
            Some(parts) => cards.extend(parts),
            None => cards.push(word),
        }
    }
    cards.join(" ")
}

/// The cards in a word such as `as10h`. `None` if some of it is no card.
fn cut_apart(mut word: &str) -> Option<Vec<&str>> {
    let mut cards = Vec::new();
    while !word.is_empty() {
        let (card, rest) = word.split_at(length_of_first_card(word)?);
        cards.push(card);
        word = rest;
    }
    Some(cards)
}

/// In bytes: a rank of two characters or one, and a suit if one follows.
fn length_of_first_card(word: &str) -> Option<usize> {
    let starts_with_rank_of = |&length: &usize| word.get(..length).is_some_and(is_rank);
    let rank_length = [2, 1].into_iter().find(starts_with_rank_of)?;
    match word[rank_length..].chars().next() {
        Some(next) if next.to_string().parse::<Suit>().is_ok() => {
            Some(rank_length + next.len_utf8())
        }
        _ => Some(rank_length),
    }
}

fn is_rank(text: &str) -> bool {
    text.parse::<Rank>().is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pair_s_row_is_its_two_cards() {
        let read = TypedHand::read("Pair 8", 21);
        assert_eq!(read, TypedHand::Cards("8 8".to_owned()));
    }

    #[test]
    fn two_digits_are_a_total_up_to_the_target_and_cards_above_it() {
        let cards = |text: &str| TypedHand::Cards(text.to_owned());
        let read = [
            "16", "Soft 18", "hard 9", "56", "88", "A-7", "T6", "106", "AsK♥", "1x",
        ]
        .map(|typed| TypedHand::read(typed, 21));
        let totals = [TypedHand::Hard(16), TypedHand::Soft(18), TypedHand::Hard(9)];
        assert_eq!(read[..3], totals);
        assert_eq!(
            read[3..],
            ["5 6", "8 8", "a 7", "t 6", "10 6", "as k♥", "1x"].map(cards)
        );
        assert_eq!(
            [21, 31].map(|target| TypedHand::read("23", target)),
            [cards("2 3"), TypedHand::Hard(23)]
        );
    }
}
