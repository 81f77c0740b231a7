//! The words for what a game refuses, kept apart so that the rest reads easily.

use super::GameError;
use crate::language::{Explain, Language, explained_error, say};

impl Explain for GameError {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::Rule(error) => error.explain(language),
            Self::Players(1) => {
                say!(
                    language,
                    "this game takes one player only",
                    "이 게임은 한 명만 할 수 있습니다"
                )
            }
            Self::Players(most) => {
                say!(
                    language,
                    "the table seats 1 to {most} players",
                    "테이블에는 1~{most}명이 앉을 수 있습니다"
                )
            }
            Self::BetCount(0) => say!(
                language,
                "this game has no bets",
                "이 게임에는 베팅이 없습니다"
            ),
            Self::BetCount(bets) => {
                say!(
                    language,
                    "each of the {bets} players must bet once",
                    "{bets}명 모두 한 번씩 베팅해야 합니다"
                )
            }
            Self::BetLimits(min, max) => say!(
                language,
                "a bet is a whole number of chips from {min} to {max}",
                "베팅은 {min}~{max}칩 사이의 정수여야 합니다",
            ),
            Self::CannotAfford(chips) => {
                say!(
                    language,
                    "you can't bet more than your {chips} chips",
                    "보유한 {chips}칩보다 많이 걸 수는 없습니다"
                )
            }
            Self::MissingCard(card) => {
                let card = card.code();
                say!(
                    language,
                    "the deck doesn't hold {card} that often",
                    "덱에 {card} 카드가 그만큼 들어 있지 않습니다"
                )
            }
            Self::IllegalMove(action, legal) => {
                let (action, legal) = (action.explain(language), legal.explain(language));
                say!(
                    language,
                    "you can't {action} now; the choices are {legal}",
                    "지금은 {action}할 수 없습니다. 가능한 선택: {legal}",
                )
            }
            Self::NoSuchSideBet => say!(
                language,
                "the table has no such side bet or seat",
                "이 테이블에 없는 사이드 베팅이나 자리입니다"
            ),
            Self::RoundOver => say!(language, "the round is over", "이번 판은 이미 끝났습니다"),
        }
    }
}

explained_error!(GameError);
