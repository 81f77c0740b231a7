//! What stands above a chart, and in its legend.

use crate::app::text::Locale;
use crate::language::{Phrase, say};
use crate::maths::Caveat;

pub(crate) fn page_title(locale: Locale, game: &str) -> String {
    say!(
        locale,
        "Blackjack strategy: {game}",
        "블랙잭 전략표: {game}"
    )
}

pub(crate) fn is_an_estimate(locale: Locale, reason: &Caveat) -> String {
    let reason = locale.say(reason);
    say!(
        locale,
        "This chart is an estimate: {reason}.",
        "이 전략표는 추정한 것입니다. {reason}."
    )
}

pub(crate) const HOW_TO_READ: Phrase = Phrase(
    "Your hand is on the left, and what the dealer shows is along the top.",
    "왼쪽은 내 핸드, 위쪽은 딜러의 오픈 카드입니다.",
);

pub(crate) const NO_CHART: Phrase = Phrase(
    "The player never has a choice, so there is no chart.",
    "플레이어가 선택할 것이 없어 전략표가 없습니다.",
);

// ---- The legend. ----

pub(crate) const CHANGES_FROM_4_CARDS: Phrase = Phrase(
    "changes from 4 cards: see below",
    "4장부터 달라짐(아래 참고)",
);

pub(crate) const CHANGES_WITH_CARDS: Phrase =
    Phrase("changes with certain cards", "특정 조합이면 달라짐");

pub(crate) const DEALER_HAS_SOFT_12: Phrase =
    Phrase("the dealer has a soft 12", "딜러가 소프트 12");

pub(crate) const INSURANCE: Phrase = Phrase("Insurance", "인슈어런스");

pub(crate) const HOW_TO_READ_AN_INDEX: Phrase = Phrase(
    "hit below +2, and stand from there",
    "+2 미만이면 히트, 이상이면 스탠드",
);

pub(crate) const INDEX_HAS_A_NOTE: Phrase = Phrase(
    "see below; an exception there holds at any count",
    "아래 설명 참고(예외는 카운트와 상관없이 적용)",
);
