//! What stands at the left of a row: its hands, with any words of a section, as in `soft 18`.

use itertools::Itertools;

use super::GameFacts;
use super::hands::{HandReader, RowRange};
use super::section::Section;
use crate::app::reports::chart_file::Label;
use crate::maths::strategy::{Row, Suits, When};
use crate::settings::typed::fold;

/// More bytes than any name has. The work of reading one grows with the square of its length.
const LONGEST: usize = 100;

/// The letters that may stand for a section before a hand, as in `H16`.
const INITIALS: [(&str, &str); 3] = [("h", "hard"), ("s", "soft"), ("p", "pair")];

#[derive(Clone, Copy)]
pub(super) struct RowName {
    pub section: Section,
    pub hands: RowRange,
}

impl RowName {
    /// The name in `text`, for a row that stands in the `outer` section.
    pub fn read(text: &str, outer: Section, game: &GameFacts<'_>) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        let text = fold(text).replace('_', " ");
        // Brackets may hold a part of the name, as in `(8,8)` and `18 (soft)`.
        Self::read_plain(&text.replace(['(', ')'], " "), outer, game)
            .or_else(|| Self::read_said_twice(&text, outer, game))
    }

    /// `A,7 (18)` or `soft 18 (A,7)`, where the brackets only say the same in another way.
    fn read_said_twice(text: &str, outer: Section, game: &GameFacts<'_>) -> Option<Self> {
        let (first, second) = text.strip_suffix(')')?.split_once('(')?;
        let name = Self::read_plain(first, outer, game)?;
        let again = Self::read_plain(second, Section::default(), game)?;
        let is_same_total = game.points_in(name.hands.first) == game.points_in(again.hands.first);
        if !is_same_total || again.hands.cards.is_some() {
            return None;
        }
        // In `18 (A,7)`, only the brackets show that the hand is soft.
        let is_bare_total = matches!(name.hands.first, Row::Hard(_)) && name.hands.cards.is_none();
        if is_bare_total && name.section.shape.is_none() {
            Self::read_plain(second, outer, game)
        } else {
            Some(name)
        }
    }

    fn read_plain(text: &str, outer: Section, game: &GameFacts<'_>) -> Option<Self> {
        Self::read_words(text, outer, game)
            .or_else(|| Self::read_words(&with_first_word_apart(text)?, outer, game))
    }

    /// Tries each place between two words. The section may come first, as in `soft 18`, or last, as
    /// in `18 soft`.
    fn read_words(text: &str, outer: Section, game: &GameFacts<'_>) -> Option<Self> {
        let words = text.split_whitespace().collect_vec();
        (0..words.len()).find_map(|place| {
            let left = words[..place].join(" ");
            let right = words[place..].join(" ");
            Self::of_parts(&left, &right, outer, game)
                .or_else(|| Self::of_parts(&right, &left, outer, game))
        })
    }

    fn of_parts(section: &str, hands: &str, outer: Section, game: &GameFacts<'_>) -> Option<Self> {
        let section = Section::read(section)?.within(outer);
        let reader = HandReader {
            game,
            shape: section.shape,
        };
        let hands = reader.read(hands)?;
        Some(Self { section, hands })
    }

    /// Those of our chart's rows, or of the exceptions that they could have, that this name covers.
    pub fn labels(self, game: &GameFacts<'_>) -> Vec<Label> {
        let sheet = self.section.sheet;
        let when = self.exception(game);
        game.rows_on(sheet)
            .filter(|&row| self.hands.contains(row))
            .map(|row| Label { sheet, row, when })
            .filter(|&label| game.can_happen(label))
            .collect()
    }

    fn exception(self, game: &GameFacts<'_>) -> Option<When> {
        if let Some(When::Holding(cards, suits)) = self.section.when {
            Some(When::Holding(game.holding(cards), suits))
        } else if self.section.when.is_some() {
            self.section.when
        } else {
            let cards = self.hands.cards?;
            Some(When::Holding(cards, Suits::Any))
        }
    }
}

/// `hard16` and `h16` become `hard 16`, and `splitaa` becomes `split aa`.
fn with_first_word_apart(text: &str) -> Option<String> {
    let text = text.trim();
    // The longest word first, so that `pairs8` isn't cut after `pair`.
    for (end, _) in text.char_indices().rev() {
        let (word, hands) = text.split_at(end);
        if Section::read(word).is_some_and(|section| !section.says_nothing()) {
            return Some(format!("{word} {hands}"));
        }
    }
    INITIALS.iter().find_map(|(initial, word)| {
        let hands = text.strip_prefix(initial)?;
        Some(format!("{word} {hands}"))
    })
}
