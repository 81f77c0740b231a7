//! The sentences of the advice on a hand.

use crate::app::text::{Line, Locale, Tone};
use crate::language::{Phrase, say};
use crate::maths::odds::Method;
use crate::model::Card;
use crate::rule::Action;

/// It is a line and not a string, since cards have colours.
pub(super) fn hand_against(locale: Locale, hand: Line, dealer: &[Card]) -> Line {
    let against = say!(locale, " against ", " 대 딜러 ");
    hand.then(against, Tone::Plain).join(locale.cards(dealer))
}

// ---- The verdict, which follows the hand and a colon. ----

pub(super) const SURRENDER_AT_ONCE: Phrase = Phrase(
    "surrender at once, when it is offered.",
    "서렌더할지 물으면 바로 서렌더하세요.",
);

pub(super) fn insure_then(locale: Locale, best: Action) -> String {
    let best = locale.say(&best);
    say!(
        locale,
        "take insurance; then {best} is best.",
        "인슈어런스를 거세요. 그다음 최선은 {best}입니다."
    )
}

pub(super) fn decline_insurance_then(locale: Locale, best: Action) -> String {
    let best = locale.say(&best);
    say!(
        locale,
        "decline insurance; then {best} is best.",
        "인슈어런스는 거절하세요. 그다음 최선은 {best}입니다."
    )
}

pub(super) fn is_best(locale: Locale, best: Action) -> String {
    let best = locale.say(&best);
    say!(locale, "{best} is best.", "최선은 {best}입니다.")
}

// ---- The titles of the rankings, and the note under them. ----

pub(super) const EARLY_SURRENDER_TITLE: Phrase = Phrase(
    "First comes early surrender. Expected return per unit bet:",
    "얼리 서렌더를 할지부터 정합니다. 베팅 1칩당 기대 손익:",
);

pub(super) const INSURANCE_TITLE: Phrase = Phrase(
    "What insurance adds, per unit bet:",
    "인슈어런스에 따른 기대 손익의 변화(베팅 1칩당):",
);

pub(super) fn returns(locale: Locale, method: Method) -> String {
    match method {
        Method::Exact => say!(
            locale,
            "Expected return per unit bet:",
            "베팅 1칩당 기대 손익:"
        ),
        Method::Simulated { standard_error, .. } => say!(
            locale,
            "Expected return per unit bet, at least (standard error up to {standard_error:.4}):",
            "베팅 1칩당 기대 손익의 하한(표준오차 최대 {standard_error:.4}):"
        ),
    }
}

pub(super) fn returns_after_the_peek(locale: Locale, method: Method) -> String {
    match method {
        Method::Exact => say!(
            locale,
            "Expected return per unit bet if the peek finds no blackjack:",
            "딜러가 블랙잭이 아닐 때 베팅 1칩당 기대 손익:"
        ),
        Method::Simulated { standard_error, .. } => say!(
            locale,
            "Expected return per unit bet if the peek finds no blackjack, at least (standard error up to {standard_error:.4}):",
            "딜러가 블랙잭이 아닐 때 베팅 1칩당 기대 손익의 하한(표준오차 최대 {standard_error:.4}):"
        ),
    }
}

pub(super) const SUITS_TAKEN_AS_MIXED: Phrase = Phrase(
    "Suits matter in this game. Those left out are taken as mixed.",
    "무늬가 중요한 게임입니다. 적지 않은 무늬는 서로 다른 것으로 계산합니다.",
);
