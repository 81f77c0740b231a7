//! The language and the characters that the reader has asked for.

use super::{Line, Tone, capitalised};
use crate::language::{Explain, Language};
use crate::model::Card;

/// How to write for one reader. `say!` takes it in place of a language.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Locale {
    pub language: Language,
    /// Whether suits, borders and bars must be drawn in plain ASCII.
    pub is_ascii: bool,
}

impl Locale {
    /// What JSON is written in, whoever reads it.
    pub const ENGLISH: Self = Self::new(Language::English);

    pub const fn new(language: Language) -> Self {
        Self {
            language,
            is_ascii: false,
        }
    }

    pub fn say(self, message: &impl Explain) -> String {
        message.explain(self.language)
    }

    /// A message that was written to follow a colon, as a sentence of its own. One that is a sentence
    /// already keeps its one full stop.
    pub fn sentence(self, message: &impl Explain) -> String {
        format!("{}.", capitalised(self.say(message).trim_end_matches('.')))
    }

    /// The one of two ways to draw something that this reader can see.
    pub fn symbol<T>(self, unicode: T, ascii: T) -> T {
        if self.is_ascii { ascii } else { unicode }
    }

    /// `A♥`, in its suit's colour.
    pub fn card(self, card: Card) -> Line {
        let name = self.symbol(card.to_string(), card.code());
        if card.suit().is_red() {
            Line::new(name, Tone::Bad)
        } else {
            Line::plain(name)
        }
    }

    /// The cards with a space between them.
    pub fn cards(self, cards: &[Card]) -> Line {
        Line::joined(cards.iter().map(|&card| self.card(card)), " ")
    }
}

impl From<Locale> for Language {
    fn from(locale: Locale) -> Self {
        locale.language
    }
}
