//! Why a rule can't be played.

use crate::language::{Explain, Language, explained_error, say};
use crate::rule::{Limits, RuleError};
use crate::table::{DeckPlan, Hand, Points, with_commas};

impl Explain for RuleError {
    fn explain(&self, language: Language) -> String {
        let (decks, penetration) = (DeckPlan::MAX_DECKS, DeckPlan::MAX_PENETRATION);
        let (players, hands) = (Limits::MAX_PLAYERS, Limits::MAX_HANDS);
        let (bet, points, cards) = (with_commas(Limits::MAX_BET.into()), Points::MAX, Hand::MAX_CARDS);
        match self {
            Self::CircularBase => say!(
                language,
                "the rule is its own base: `base` must lead to a built-in rule",
                "규칙이 자기 자신을 기반으로 합니다. `base`는 내장 규칙으로 이어져야 합니다",
            ),
            Self::Deck => say!(
                language,
                "`deck` must have 1 to {decks} decks and a penetration of 0 to {penetration}",
                "`deck`의 덱 수는 1~{decks}, 페네트레이션은 0~{penetration} 사이여야 합니다",
            ),
            Self::TooFewCards => say!(
                language,
                "the deck has too few cards to play a round",
                "덱의 카드가 너무 적어 한 판도 진행할 수 없습니다",
            ),
            Self::Limits => say!(
                language,
                "`limits` must allow 1 to {players} players, 1 to {hands} hands and bets between 1 and {bet}",
                "`limits`는 플레이어 1~{players}명, 핸드 1~{hands}개, 베팅 1~{bet} 범위여야 합니다",
            ),
            Self::Opening => say!(
                language,
                "`opening` must deal 1 to 4 cards to a player and 1 or 2 to the dealer, then make each offer at most once, then peek at most once",
                "`opening`은 플레이어에게 1~4장, 딜러에게 1~2장을 나눈 뒤 제안과 홀 카드 확인을 이 순서대로 한 번씩만 할 수 있습니다",
            ),
            Self::Points(rank) => say!(
                language,
                "`convert_score` must give rank {rank} from 1 to {points} points",
                "`convert_score`가 {rank}에 주는 점수는 1~{points}점이어야 합니다",
            ),
            Self::NotAMove => say!(
                language,
                "`actions` can't include insure or decline: offers belong in `opening`",
                "`actions`에는 인슈어런스나 거절을 넣을 수 없습니다. 제안은 `opening`에 넣으세요",
            ),
            Self::EndlessHand => say!(
                language,
                "a hand never stops taking cards ({cards} so far): check `dealer_hits`, `dealer_replies` and `score`",
                "핸드가 카드를 끝없이 받습니다({cards}장째). `dealer_hits`, `dealer_replies`, `score`를 확인하세요",
            ),
            Self::Payout => say!(
                language,
                "a payout is a ratio to zero, such as 3:0",
                "배당이 3:0처럼 0으로 나누는 비율입니다",
            ),
        }
    }
}

explained_error!(RuleError);
