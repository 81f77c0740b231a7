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
        for word in ["pair", "페어"] {
            if let Some(rank) = text.strip_prefix(word).map(str::trim)
                && rank.parse::<Rank>().is_ok()
            {
                return Self::Cards(format!("{rank} {rank}"));
            }
        }
        let total_after = |words: [&str; 3]| {
            words.iter().find_map(|word| {
                text.strip_prefix(word)?
                    .trim_start_matches([' ', '-'])
                    .parse::<u8>()
                    .ok()
            })
        };
        let bare = text
            .parse()
            .ok()
            .filter(|&total| total <= target && text.len() <= 2);
        match (
            total_after(["soft", "소프트", "s"]),
            total_after(["hard", "하드", "h"]).or(bare),
        ) {
            (Some(total), _) => Self::Soft(total),
            (_, Some(total)) => Self::Hard(total),
            _ => Self::Cards(spaced(&text)),
        }
    }
}

/// Cards that were run together or joined by a mark, with spaces between them.
pub(crate) fn spaced(text: &str) -> String {
    let text = fold(text)
        .replace(['-', '+', '/'], " ")
        .replace(['\u{fe0e}', '\u{fe0f}'], "");
    itertools::join(
        items(&text).map(|word| cut_apart(word).unwrap_or_else(|| word.to_owned())),
        " ",
    )
}

fn cut_apart(mut word: &str) -> Option<String> {
    let mut cards = Vec::new();
    while !word.is_empty() {
        let rank = [2, 1].into_iter().find(|&end| {
            word.get(..end)
                .is_some_and(|rank| rank.parse::<Rank>().is_ok())
        })?;
        let suit = word[rank..]
            .chars()
            .next()
            .filter(|letter| letter.to_string().parse::<Suit>().is_ok());
        let (card, rest) = word.split_at(rank + suit.map_or(0, char::len_utf8));
        cards.push(card);
        word = rest;
    }
    Some(cards.join(" "))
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
