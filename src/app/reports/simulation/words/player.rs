//! What a simulated player did.

use crate::app::reports::{IndexPlay, counting_words};
use crate::app::text::Locale;
use crate::language::{Phrase, say};
use crate::maths::counting::CountMethod;
use crate::maths::simulation::Ramp;

// ---- The names of the strategies. Korean adds the word that `--strategy` takes. ----

pub(crate) const BEST: Phrase = Phrase("best", "최선의 플레이(best)");
pub(crate) const CHART: Phrase = Phrase("chart", "전략표(chart)");
pub(crate) const DEALER: Phrase = Phrase("dealer", "딜러 따라 하기(dealer)");

// ---- The play. ----

pub(crate) const MADE_THE_BEST_MOVE: Phrase = Phrase(
    "The player made the best move for the cards in each hand, as if from a full deck.",
    "플레이어는 매번 새 덱이라고 보고, 핸드의 카드 조합에 맞는 최선의 선택을 했습니다.",
);

pub(crate) const FOLLOWED_THE_CHART: Phrase = Phrase(
    "The player followed the chart, and never insured.",
    "플레이어는 전략표대로 했고 인슈어런스는 걸지 않았습니다.",
);

pub(crate) const DREW_AS_THE_DEALER: Phrase = Phrase(
    "The player drew as the dealer does.",
    "플레이어는 딜러와 같은 규칙으로 카드를 받았습니다.",
);

pub(crate) fn followed_file(locale: Locale, file: &str) -> String {
    say!(
        locale,
        "The player followed {file}, and never insured.",
        "플레이어는 {file} 전략표대로 했고 인슈어런스는 걸지 않았습니다."
    )
}

/// With no `file`, the chart is ours.
pub(crate) fn followed_indices(locale: Locale, file: Option<&str>, indices: IndexPlay) -> String {
    let chart = counting_words::chart_name(locale, file);
    match indices.number {
        1 if indices.has_insurance => say!(
            locale,
            "The player followed {chart} with 1 index, which is for insurance.",
            "플레이어는 {chart}에 인슈어런스 인덱스 1개만 적용했습니다."
        ),
        1 => say!(
            locale,
            "The player followed {chart} with 1 index, and never insured.",
            "플레이어는 {chart}에 인덱스 1개를 적용했고 인슈어런스는 걸지 않았습니다."
        ),
        number if indices.has_insurance => say!(
            locale,
            "The player followed {chart} with {number} indices, insurance among them.",
            "플레이어는 {chart}에 인덱스 {number}개(인슈어런스 포함)를 적용했습니다."
        ),
        number => say!(
            locale,
            "The player followed {chart} with {number} indices, and never insured.",
            "플레이어는 {chart}에 인덱스 {number}개를 적용했고 인슈어런스는 걸지 않았습니다."
        ),
    }
}

/// It stands between a file's indices and the rest of its differences.
pub(crate) const NOW_THE_OTHER_CELLS: Phrase = Phrase(
    "What follows is about the cells that have no index.",
    "아래에서는 인덱스가 없는 칸만 비교합니다.",
);

// ---- The bets. ----

pub(crate) const BET_ONE_UNIT: Phrase =
    Phrase("Every bet was one unit.", "베팅은 매 판 1유닛이었습니다.");

pub(crate) fn bet_by_the_count(locale: Locale, method: CountMethod, ramp: &Ramp) -> String {
    let count = counting_words::count_name(locale, method);
    let steps = counting_words::ramp(locale, ramp);
    if ramp.0.iter().any(|step| step.bet == 0) {
        say!(
            locale,
            "Bets followed {count}, in units: {steps}, sitting out at 0 units.",
            "베팅 유닛은 {count}에 따라 정했고, 0유닛일 때는 쉬었습니다: {steps}."
        )
    } else {
        say!(
            locale,
            "Bets followed {count}, in units: {steps}.",
            "베팅 유닛은 {count}에 따라 정했습니다: {steps}."
        )
    }
}

pub(crate) const ALL_SPOTS_TOGETHER: Phrase = Phrase(
    "The bets and rates below are for all spots together.",
    "아래의 베팅과 비율은 모든 자리를 합한 값입니다.",
);
