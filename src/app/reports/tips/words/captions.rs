//! What stands above the tips.

use crate::app::reports::chart_words;
use crate::app::text::Locale;
use crate::language::{Phrase, say};
use crate::maths::Caveat;
use crate::maths::strategy::Row;
use crate::maths::tips::{Tip, Tips};
use crate::rule::Action;

pub(crate) const TIPS: Phrase = Phrase("Tips", "요령");

const NO_CHOICE: Phrase = Phrase(
    "The player never has a choice, so there are no tips.",
    "플레이어가 선택할 것이 없어 요령도 없습니다.",
);

const ALWAYS_HIT: Phrase = Phrase(
    "This game needs no tips: hit whenever you may.",
    "이 게임에는 외울 요령이 없습니다. 히트할 수 있으면 언제나 히트하세요.",
);

const TAKE_THE_FIRST: Phrase = Phrase(
    "Take the first tip that fits and is allowed, and otherwise hit.",
    "위에서부터 읽어 내 핸드에 맞고 지금 쓸 수 있는 첫 요령을 따르세요. 해당하는 요령이 없으면 히트합니다.",
);

const PLAIN_IS_HARD: Phrase = Phrase(
    "A total is hard unless it says soft.",
    "에이스를 높은 점수로 세고 있으면 소프트, 아니면 하드입니다.",
);

const A_PAIR_IS_A_TOTAL_TOO: Phrase = Phrase(
    "A pair also fits the tips for its total.",
    "페어에는 두 장의 합계에 맞는 요령도 적용됩니다.",
);

const EXCEPTIONS_COME_FIRST: Phrase = Phrase(
    "An exception comes before the rest, and one for more cards or for their suits before any other.",
    "예외는 다른 요령보다 우선합니다. 예외끼리는 장수가 더 많거나 무늬까지 정한 쪽을 따릅니다.",
);

const FREE_HANDS_COME_FIRST: Phrase = Phrase(
    "A tip for a free stake comes before the rest, but a pair is still split.",
    "무료 베팅 핸드에는 그 요령을 먼저 적용하되, 스플릿할 페어는 그대로 스플릿합니다.",
);

const DOUBLED_HANDS_ARE_APART: Phrase = Phrase(
    "A hand that has doubled goes by its own tips alone, and stands if it may not hit.",
    "이미 더블한 핸드에는 더블한 뒤의 요령만 적용되고, 히트할 수 없으면 스탠드합니다.",
);

/// As much as these `tips` need.
pub(crate) fn how_to_use(locale: Locale, tips: &Tips) -> String {
    let list = tips.list();
    if tips.columns.is_empty() {
        return locale.say(&NO_CHOICE);
    }
    if list.is_empty() {
        return locale.say(&ALWAYS_HIT);
    }
    let mut sentences = vec![locale.say(&TAKE_THE_FIRST)];
    if list.iter().any(|tip| matches!(tip.rows[0], Row::Soft(_))) {
        sentences.push(locale.say(&PLAIN_IS_HARD));
    }
    if list.iter().any(Tip::is_for_pairs) {
        sentences.push(locale.say(&A_PAIR_IS_A_TOTAL_TOO));
    }
    if list.iter().any(|tip| tip.scope.when.is_some()) {
        sentences.push(locale.say(&EXCEPTIONS_COME_FIRST));
    }
    if list.iter().any(|tip| tip.scope.sheet.is_free) {
        sentences.push(locale.say(&FREE_HANDS_COME_FIRST));
    }
    if list.iter().any(|tip| tip.scope.sheet.doubles > 0) {
        sentences.push(locale.say(&DOUBLED_HANDS_ARE_APART));
    }
    sentences.join(" ")
}

pub(crate) const WHAT_WORTH_IS: Phrase = Phrase(
    "Beside each tip is its worth: the share of every bet that you lose by forgetting it alone.",
    "요령 옆의 숫자는 그 요령 하나만 잊었을 때 베팅액에서 평균적으로 더 잃는 비율입니다.",
);

pub(crate) const AS_YOU_LEARN: Phrase = Phrase(
    "The house edge as you learn them, best first",
    "중요한 요령부터 하나씩 익힐 때의 하우스 엣지",
);

pub(crate) const WITH_NO_TIP: Phrase = Phrase(
    "With no tip, you always hit.",
    "아는 요령이 없어 언제나 히트할 때",
);

pub(crate) fn are_estimates(locale: Locale, reason: Caveat) -> String {
    let reason = locale.say(&reason);
    say!(
        locale,
        "These figures are estimates: {reason}.",
        "아래 수치는 추정값입니다. {reason}."
    )
}

/// The heading that a tip is listed under.
pub(crate) fn kind(locale: Locale, tip: &Tip) -> String {
    if let Some(sheet) = chart_words::sheet(locale, tip.scope.sheet) {
        return sheet;
    }
    match tip.action {
        _ if tip.scope.when.is_some() => say!(locale, "Exceptions", "예외"),
        _ if tip.is_for_pairs() => say!(locale, "Pairs", "페어"),
        Action::Surrender => say!(locale, "Surrendering", "서렌더"),
        Action::Double => say!(locale, "Doubling", "더블"),
        Action::Stand => say!(locale, "Standing", "스탠드"),
        _ => say!(locale, "Other moves", "그 밖의 선택"),
    }
}
