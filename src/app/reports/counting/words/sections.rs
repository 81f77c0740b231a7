//! The titles and the notes of what `count` prints, from the top down.

use super::system_name;
use crate::app::text::{Locale, signed_count};
use crate::language::{Phrase, Text, say};
use crate::maths::counting::System;

// ---- The effects of removal. ----

pub(crate) const EFFECTS_TITLE: Phrase = Phrase(
    "What removing one card does to your return, in percent",
    "카드 한 장이 빠질 때 기대 손익의 변화(%)",
);

pub(crate) const EFFECT: Phrase = Phrase("Effect", "변화");
pub(crate) const YOUR_TAGS: Phrase = Phrase("yours", "내 태그");

pub(crate) const WHAT_BEST_IS: Phrase = Phrase(
    "\"best\" is the best for betting among balanced tags from -2 to 2. Unbalanced or finer tags may do better.",
    "best는 합이 0인 -2~2의 정수 태그 중에서 베팅에 가장 좋은 것입니다. 합이 0이 아니거나 더 세밀한 태그가 더 나을 수도 있습니다.",
);

// ---- The systems. ----

pub(crate) const SYSTEMS_TITLE: Phrase = Phrase(
    "How well each system tells when to bet, to leave the chart, and to insure",
    "시스템별 정확도: 베팅을 올릴 때, 전략표와 다르게 할 때, 인슈어런스를 걸 때",
);

pub(crate) const SYSTEM: Phrase = Phrase("System", "시스템");
pub(crate) const BETTING_CORRELATION: Phrase = Phrase("Betting correlation", "베팅 상관계수");
pub(crate) const PLAYING_EFFICIENCY: Phrase = Phrase("Playing efficiency", "플레이 효율");
pub(crate) const INSURANCE_CORRELATION: Phrase =
    Phrase("Insurance correlation", "인슈어런스 상관계수");

pub(crate) fn warning(locale: Locale, doubt: &Text) -> String {
    let doubt = locale.say(doubt);
    say!(locale, "Warning: {doubt}", "경고: {doubt}")
}

// ---- The indices. ----

pub(crate) fn indices_title(locale: Locale, system: &System) -> String {
    let system = system_name(system);
    say!(
        locale,
        "Indices for {system}, by worth",
        "{system} 인덱스(가치 순)"
    )
}

pub(crate) fn key_count(locale: Locale, key_count: Option<i32>) -> String {
    match key_count.map(signed_count) {
        Some(key) => say!(
            locale,
            "Its key count, from which you have an edge, is {key}.",
            "플레이어가 유리해지는 키 카운트는 {key}입니다."
        ),
        None => say!(
            locale,
            "It has no key count: no count gives you a lasting edge.",
            "키 카운트가 없습니다. 어느 카운트에서도 꾸준히 유리하지는 않습니다."
        ),
    }
}

pub(crate) const RUNNING_NEEDS_NO_DIVIDING: Phrase = Phrase(
    "With --running there is no dividing.",
    "--running을 쓰면 나누지 않습니다.",
);

pub(crate) const HAND: Phrase = Phrase("Hand", "핸드");
pub(crate) const FROM_THERE: Phrase = Phrase("From there", "이상이면");
pub(crate) const BELOW: Phrase = Phrase("Below", "미만이면");
pub(crate) const WORTH: Phrase = Phrase("Worth", "가치");

pub(crate) const WHAT_WORTH_IS: Phrase = Phrase(
    "Worth is an estimate, in units per 100 rounds on a ramp from 1 to 12 units.",
    "가치는 1~12유닛으로 베팅할 때 100판당 더 얻는 유닛의 추정값입니다.",
);

pub(crate) fn left_out(locale: Locale, number: usize) -> String {
    say!(
        locale,
        "Those worth nothing ({number} of them) are left out here, but not from JSON and CSV.",
        "가치가 없는 인덱스 {number}개는 뺐습니다. JSON과 CSV에는 들어 있습니다."
    )
}

pub(crate) const CHART_TITLE: Phrase =
    Phrase("The chart with those indices", "인덱스를 넣은 전략표");
