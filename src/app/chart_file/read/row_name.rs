//! What stands at the left of a row: its hands, with any words of a section, as in `soft 18`.

use itertools::Itertools;

use super::Game;
use super::hands::{HandReader, Hands};
use super::section::Section;
use crate::app::chart_file::Label;
use crate::maths::strategy::{Suits, When};
use crate::settings::typed::fold;

/// More bytes than any name has. The work of reading one grows with the square of its length.
const LONGEST: usize = 100;

/// Words that a hand may follow with no space, as in `hard16` or `H16`, with what they stand for.
const JOINED: [(&str, &str); 10] = [
    ("hard", "hard"),
    ("soft", "soft"),
    ("pair", "pair"),
    ("split", "split"),
    ("surrender", "surrender"),
    ("하드", "hard"),
    ("소프트", "soft"),
    ("h", "hard"),
    ("s", "soft"),
    ("p", "pair"),
];

#[derive(Clone, Copy)]
pub(super) struct RowName {
    pub section: Section,
    pub hands: Hands,
}

impl RowName {
    /// The name in `text`, for a row that stands in the `outer` section.
    pub fn read(text: &str, outer: Section, game: &Game<'_>) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        let text = fold(text).replace('_', " ");
        Self::read_words(&text, outer, game)
            .or_else(|| Self::read_words(&with_first_word_apart(&text)?, outer, game))
    }

    /// Tries each place between two words, with a section on one side and hands on the other.
    fn read_words(text: &str, outer: Section, game: &Game<'_>) -> Option<Self> {
        let words = text.split_whitespace().collect_vec();
        (0..words.len()).find_map(|place| {
            let left = words[..place].join(" ");
            let right = words[place..].join(" ");
            Self::of_parts(&left, &right, outer, game)
                .or_else(|| Self::of_parts(&right, &left, outer, game))
        })
    }

    fn of_parts(section: &str, hands: &str, outer: Section, game: &Game<'_>) -> Option<Self> {
        let section = Section::read(section)?.within(outer);
        let reader = HandReader {
            game,
            shape: section.shape,
        };
        let hands = reader.read(hands)?;
        Some(Self { section, hands })
    }

    /// Those of our chart's rows, or of the exceptions that they could have, that this name covers.
    pub fn labels(self, game: &Game<'_>) -> Vec<Label> {
        let sheet = self.section.sheet;
        let when = self.exception(game);
        game.rows_on(sheet)
            .filter(|&row| self.hands.contains(row))
            .map(|row| Label { sheet, row, when })
            .filter(|&label| game.can_happen(label))
            .collect()
    }

    fn exception(self, game: &Game<'_>) -> Option<When> {
        match (self.section.when, self.hands.cards) {
            (Some(When::Holding(cards, suits)), _) => {
                Some(When::Holding(game.holding(cards), suits))
            }
            (None, Some(cards)) => Some(When::Holding(cards, Suits::Any)),
            (when, _) => when,
        }
    }
}

/// `hard16` and `h16` become `hard 16`.
fn with_first_word_apart(text: &str) -> Option<String> {
    JOINED.iter().find_map(|(joined, word)| {
        let hands = text.strip_prefix(joined)?;
        Some(format!("{word} {hands}"))
    })
}
