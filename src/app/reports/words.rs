//! The sentences that any report may have.

use crate::app::text::{Locale, plural};
use crate::language::say;
use crate::maths::Caveat;

pub(super) fn for_the_deck_less(locale: Locale, seen: usize) -> String {
    let s = plural(seen);
    say!(
        locale,
        "For the deck less the {seen} card{s} seen.",
        "이미 나온 {seen}장을 뺀 덱 기준입니다."
    )
}

pub(super) fn best_play_was_simulated(locale: Locale, reason: Caveat) -> String {
    let reason = locale.say(&reason);
    say!(
        locale,
        "Simulated, not exact: {reason}. The play is the best that could be found, so true best play returns at least this much.",
        "정확한 값이 아니라 시뮬레이션 결과입니다. {reason}. 찾아낸 것 중 가장 좋은 플레이의 값이므로, 실제 최선의 기대 손익은 이보다 낮지 않습니다."
    )
}
