//! The sentences that compare a user's chart with ours.

use crate::app::reports::chart_words;
use crate::app::text::Locale;
use crate::language::{Phrase, say};
use crate::maths::strategy::{Difference, Row};

// ---- The cost of the whole. ----

pub(super) fn it_costs(locale: Locale, share: &str) -> String {
    say!(
        locale,
        "Against our chart, it costs {share} of each bet.",
        "기본 전략표보다 베팅의 {share}를 더 잃습니다."
    )
}

pub(super) fn it_costs_about(locale: Locale, share: &str) -> String {
    say!(
        locale,
        "Against our chart, it costs about {share} of each bet.",
        "기본 전략표보다 베팅의 약 {share}를 더 잃습니다."
    )
}

pub(super) fn it_gains(locale: Locale, share: &str) -> String {
    say!(
        locale,
        "Against our chart, it gains {share} of each bet.",
        "기본 전략표보다 베팅의 {share}만큼 유리합니다."
    )
}

pub(super) fn it_gains_about(locale: Locale, share: &str) -> String {
    say!(
        locale,
        "Against our chart, it gains about {share} of each bet.",
        "기본 전략표보다 베팅의 약 {share}만큼 유리합니다."
    )
}

// ---- The cells. ----

pub(super) fn rows_are_ours(locale: Locale, rows: &[Row]) -> String {
    let rows = chart_words::runs_of_rows(locale, rows);
    say!(
        locale,
        "The file leaves out some obvious rows, so these are ours: {rows}.",
        "선택이 뻔해 파일에서 생략한 행은 기본 전략표를 따랐습니다: {rows}."
    )
}

pub(super) const SUITS_MAKE_ESTIMATES: Phrase = Phrase(
    "Suits can't be followed in this game, so the file's rows for suited cards make its figures estimates.",
    "이 게임에서는 무늬를 추적할 수 없어서, 파일에 같은 무늬 카드의 행이 있으면 수치가 추정값이 됩니다.",
);

pub(super) const NO_CELL_DIFFERS: Phrase = Phrase(
    "No cell plays differently from our chart.",
    "기본 전략표와 다르게 플레이하는 칸은 없습니다.",
);

pub(super) const CELLS_THAT_DIFFER: Phrase = Phrase(
    "Cells that differ from our chart, the costliest first:",
    "기본 전략표와 다른 칸(손해가 큰 순서):",
);

pub(super) const HAND: Phrase = Phrase("Hand", "핸드");
pub(super) const YOUR_CHART: Phrase = Phrase("Yours", "내 전략표");
pub(super) const OUR_CHART: Phrase = Phrase("Ours", "기본 전략표");
pub(super) const COSTS: Phrase = Phrase("Costs", "손해");
pub(super) const COSTS_ABOUT: Phrase = Phrase("Costs about", "손해(추정)");

pub(super) fn their_moves(locale: Locale, cell: &Difference) -> String {
    let moves = chart_words::moves(locale, cell.their_shown_moves());
    if cell.is_allowed {
        moves
    } else {
        say!(locale, "{moves} (not allowed)", "{moves}(불가)")
    }
}

pub(super) const BELOW_ZERO_IS_A_GAIN: Phrase = Phrase(
    "A cost below zero is a gain: yours is the better there.",
    "손해가 음수인 칸은 내 전략표가 더 낫습니다.",
);

// ---- The indices. ----

pub(super) const NO_INDEX_DIFFERS: Phrase = Phrase(
    "Every index in the file is one of ours for this table.",
    "파일의 인덱스는 모두 이 테이블의 기본 인덱스와 같습니다.",
);

pub(super) const INDICES_THAT_DIFFER: Phrase = Phrase(
    "Indices in the file that differ from ours for this table:",
    "파일의 인덱스 중 이 테이블의 기본 인덱스와 다른 것:",
);

pub(super) const YOUR_INDEX: Phrase = Phrase("yours", "내 인덱스");
pub(super) const OUR_INDEX: Phrase = Phrase("ours", "기본 인덱스");
