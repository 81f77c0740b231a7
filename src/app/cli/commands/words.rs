//! What the commands say when they can't do as they are asked.

use crate::language::{Explain, Phrase, Text, say};
use crate::maths::OddsError;

// ---- `advise`. ----

pub(super) fn give_the_dealer_s_cards(error: &OddsError) -> Text {
    Text::new(|language| {
        let error = error.explain(language);
        say!(
            language,
            "{error}; give the dealer's cards with --vs",
            "{error}. 딜러의 카드를 --vs로 알려 주세요"
        )
    })
}

// ---- `odds`. ----

pub(super) const ONLY_BEST_PLAY_IS_COMPARED: Phrase = Phrase(
    "--against compares best play only; for another --strategy, run odds once for each rule",
    "--against는 최선의 플레이만 비교합니다. 다른 --strategy로 비교하려면 규칙마다 odds를 따로 실행하세요",
);

// ---- `plan`. ----

pub(super) const NO_BETS_TO_PLAN: Phrase = Phrase(
    "this game has no chips, so there are no bets to plan",
    "칩이 없는 게임이라 계획할 베팅이 없습니다",
);

pub(super) const NO_PLAN_FOR_AN_INFINITE_DECK: Phrase = Phrase(
    "an infinite deck has nothing to count, so there is nothing to plan; give the table's decks, as in --set decks=6",
    "무한 덱에서는 카운팅할 것이 없어 계획을 세울 수 없습니다. --set decks=6처럼 덱 수를 정하세요",
);

pub(super) const NO_PLAN_FOR_A_FRESH_DECK: Phrase = Phrase(
    "the cards are shuffled before every round, so there is nothing to count; say how far they are dealt, as in --set penetration=75%",
    "매 판 셔플하므로 카운팅할 것이 없습니다. --set penetration=75%처럼 카드를 얼마나 쓰고 셔플할지 정하세요",
);

pub(super) const NEVER_HIGH_ENOUGH: Phrase = Phrase(
    "the count was never high enough to play; lower --enter or --leave",
    "카운트가 플레이할 만큼 높아진 적이 없습니다. --enter나 --leave를 낮추세요",
);
