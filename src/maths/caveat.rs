//! Why a figure isn't exact.

use crate::language::{Explain, Language, say};

/// Why a rule can't be analysed exactly. It displays as a sentence that names the cause and the cure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Caveat {
    /// The rule or a side bet reads real cards, with their suits and order.
    ReadsCards,
    /// One hand's cards change another's result, by the dealer's reply or by a score.
    HandsInteract,
    /// The deck is small enough to run out inside a round.
    DeckRunsOut,
    /// There are too many different hands to list.
    TooManyHands,
    /// Two cards that are no pair may be split, and a split hand may be split again.
    ResplitsUnlikeCards,
}

impl Explain for Caveat {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::ReadsCards => say!(
                language,
                "real cards are read, by `Hand::cards`, by `Draw::card`, or by `Hand::suit` on a hand whose suits can't be followed, such as the dealer's; for exact odds, ask `Hand::starts_with` for the up card, and `Hand::count` or `Draw::is` for a rank",
                "규칙이 실제 카드를 읽습니다(`Hand::cards`, `Draw::card`, 또는 딜러 핸드처럼 무늬를 추적할 수 없는 핸드의 `Hand::suit`). 정확한 확률을 얻으려면 오픈 카드는 `Hand::starts_with`로, 랭크는 `Hand::count`나 `Draw::is`로 확인하세요"
            ),
            Self::HandsInteract => say!(
                language,
                "the cards of one hand change the result of another, by `Rule::dealer_replies` or `Draw::is_out`; with those, exact odds need a game with no splits and no side bet that waits, and for `is_out` no peek",
                "`Rule::dealer_replies`나 `Draw::is_out` 때문에 한 핸드의 카드가 다른 핸드의 결과를 바꿉니다. 이때 정확한 확률을 얻으려면 스플릿도, 딜러의 결과를 기다리는 사이드 베팅도 없어야 하고, `is_out`을 쓴다면 홀 카드 확인도 없어야 합니다",
            ),
            Self::DeckRunsOut => say!(
                language,
                "the deck could run out inside a round; for exact odds, add decks",
                "한 판 도중에 덱이 바닥날 수 있습니다. 정확한 확률을 얻으려면 덱을 늘리세요"
            ),
            Self::ResplitsUnlikeCards => say!(
                language,
                "two cards that are no pair may be split, and a split hand may be split again; for exact odds, split only pairs, or allow only two hands",
                "페어가 아닌 두 장도 스플릿할 수 있고, 스플릿한 핸드를 다시 스플릿할 수 있습니다. 정확한 확률을 얻으려면 페어만 스플릿하게 하거나 핸드를 둘까지만 허용하세요"
            ),
            Self::TooManyHands => {
                say!(
                    language,
                    "there are too many different hands to list; for exact odds, use fewer decks, a lower target, fewer cards of few points, or `Hand::count` on fewer ranks",
                    "가능한 핸드가 너무 많습니다. 정확한 확률을 얻으려면 덱 수, 목표 점수, 점수가 낮은 카드, `Hand::count`로 세는 랭크 중 하나를 줄이세요"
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
