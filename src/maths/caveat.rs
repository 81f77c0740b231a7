//! Why a figure isn't exact.

use crate::language::{Explain, Language, say};

/// Why a rule can't be analysed exactly. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Caveat {
    /// The rule reads real cards, with their suits and order.
    ReadsCards,
    /// One hand's cards change another's result, by the dealer's reply or by a score.
    HandsInteract,
    /// The deck is small enough to run out inside a round.
    DeckRunsOut,
    /// There are too many different hands to list.
    TooManyHands,
}

impl Explain for Caveat {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::ReadsCards => say!(
                language,
                "the rule reads the suits or the order of real cards",
                "규칙이 실제 카드의 무늬나 순서를 봅니다"
            ),
            Self::HandsInteract => say!(
                language,
                "the cards of one hand change the result of another",
                "한 핸드의 카드가 다른 핸드의 결과를 바꿉니다",
            ),
            Self::DeckRunsOut => say!(
                language,
                "the deck could run out inside a round",
                "한 판 도중에 덱이 바닥날 수 있습니다"
            ),
            Self::TooManyHands => {
                say!(
                    language,
                    "there are too many different hands to list",
                    "가능한 핸드가 너무 많습니다"
                )
            }
        }
    }
}

impl std::fmt::Display for Caveat {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.explain(Language::English))
    }
}
