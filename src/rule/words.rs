//! The names of the moves and the words for a broken rule, kept apart so that the rest reads easily.

use super::{Action, Actions, Limits, RuleError};
use crate::language::{Explain, Language, explained_error, say};
use crate::model::{DeckPlan, Points, Score, with_commas};

impl Explain for RuleError {
    fn explain(&self, language: Language) -> String {
        let (decks, penetration) = (DeckPlan::MAX_DECKS, DeckPlan::MAX_PENETRATION);
        let (players, hands) = (Limits::MAX_PLAYERS, Limits::MAX_HANDS);
        let (bet, points, burn) = (
            with_commas(Limits::MAX_BET.into()),
            Points::MAX,
            DeckPlan::MAX_BURN,
        );
        let ((low, high), side_bets) = (Score::TARGETS.into_inner(), Limits::MAX_SIDE_BETS);
        match self {
            Self::CircularBase => say!(
                language,
                "the rule is its own base: `base` must lead to a built-in rule",
                "규칙의 기반이 자기 자신입니다. `base`를 따라가면 내장 규칙이 나와야 합니다",
            ),
            Self::Deck => say!(
                language,
                "`deck` must have 1 to {decks} decks, a penetration of 0 to {penetration} and a burn of 0 to {burn}",
                "`deck`의 덱 수는 1~{decks}, 페네트레이션은 0~{penetration}, 버리는 카드는 0~{burn}장이어야 합니다",
            ),
            Self::TooFewCards => say!(
                language,
                "`deck` has too few cards to play a round",
                "`deck`의 카드가 너무 적어 한 판도 진행할 수 없습니다",
            ),
            Self::Limits => say!(
                language,
                "`limits` must allow 1 to {players} players, 1 to {hands} hands and bets between 1 and {bet}",
                "`limits`는 플레이어 1~{players}명, 핸드 1~{hands}개, 베팅 1~{bet} 범위여야 합니다",
            ),
            Self::Opening => say!(
                language,
                "`opening` must deal 1 to 4 cards to a player and 1 or 2 to the dealer, then make each offer at most once, then peek at most once",
                "`opening`은 카드 나누기(플레이어 1~4장, 딜러 1~2장), 제안, 홀 카드 확인 순서여야 하며, 각 제안과 홀 카드 확인은 한 번까지만 넣을 수 있습니다",
            ),
            Self::Points(rank) => say!(
                language,
                "`convert_score` must give rank {rank} from 1 to {points} points",
                "`convert_score`가 {rank}에 주는 점수는 1~{points}점이어야 합니다",
            ),
            Self::NotAMove => say!(
                language,
                "`actions` and `actions_after_double` can't include insure or decline: offers belong in `opening`",
                "`actions`와 `actions_after_double`에는 인슈어런스나 거절을 넣을 수 없습니다. 제안은 `opening`에 넣으세요",
            ),
            Self::EndlessHand => say!(
                language,
                "a hand never stops taking cards: either `score` doesn't grow, or `dealer_hits` or `dealer_replies` goes on drawing to a bust hand",
                "핸드가 카드를 끝없이 받습니다. `score`가 늘지 않거나, `dealer_hits`나 `dealer_replies`가 버스트한 뒤에도 카드를 받게 합니다",
            ),
            Self::Target => say!(
                language,
                "`target` must be from {low} to {high}, and `score` must build on the hand's own score, which carries it",
                "`target`은 {low}~{high} 사이여야 하고, `score`는 핸드의 기존 점수에 더해서 계산해야 합니다",
            ),
            Self::SideBet => say!(
                language,
                "`side_bets` takes up to {side_bets} bets of different names, in a game with chips that deals the cards they look at",
                "`side_bets`에는 이름이 서로 다른 베팅을 {side_bets}개까지 넣을 수 있습니다. 칩을 쓰고, 그 베팅에 필요한 카드가 나오는 게임이어야 합니다",
            ),
            Self::Payout => say!(
                language,
                "`payout`, `insurance_payout` or a side bet's prize gives a ratio to zero, such as 3:0",
                "`payout`, `insurance_payout` 또는 사이드 베팅의 배당이 3:0처럼 0으로 나누는 비율입니다",
            ),
        }
    }
}

explained_error!(RuleError);

impl Explain for Action {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::Hit => say!(language, "hit", "히트"),
            Self::Stand => say!(language, "stand", "스탠드"),
            Self::Double => say!(language, "double", "더블"),
            Self::Split => say!(language, "split", "스플릿"),
            Self::Surrender => say!(language, "surrender", "서렌더"),
            Self::Insure => say!(language, "insure", "인슈어런스"),
            Self::Decline => say!(language, "decline", "거절"),
        }
    }
}

impl Explain for Actions {
    fn explain(&self, language: Language) -> String {
        itertools::join(self.iter().map(|action| action.explain(language)), ", ")
    }
}
