//! What is said of a flag that can't be followed, or that may not mean what was meant.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::app::text::{percent, signed_count};
use crate::language::{Explain, Phrase, Text, say, text};
use crate::maths::counting::{CountKind, CountMethod};
use crate::maths::simulation::{BELOW_ANY_COUNT, MAX_UNITS};
use crate::model::{Chips, DeckPlan};
use crate::settings::typed::CardsError;

// ---- Cards. ----

pub(super) const NO_CARD_LEAVES: Phrase = Phrase(
    "no card leaves an infinite deck",
    "무한 덱에서는 카드가 줄지 않습니다",
);

pub(super) fn with_ranks_of(deck: DeckPlan, error: &CardsError) -> Text {
    let ranks = deck.ranks().join(" ");
    Text::new(|language| {
        let error = error.explain(language);
        say!(
            language,
            "{error}; its ranks are {ranks}",
            "{error}. 이 덱의 랭크는 {ranks}입니다"
        )
    })
}

// ---- `--strategy` and `--indices`. ----

pub(super) const NO_SUCH_STRATEGY: Phrase = Phrase(
    "it takes best, chart, dealer or a CSV file",
    "best, chart, dealer 또는 CSV 파일을 쓰세요",
);

pub(super) const A_PLAN_TAKES_A_CHART: Phrase = Phrase(
    "a plan is played from a sheet, so it takes chart or a CSV file",
    "계획을 세우려면 전략표가 필요합니다. chart 또는 CSV 파일을 쓰세요",
);

pub(super) const INDICES_GO_WITH_THE_CHART: Phrase = Phrase(
    "they go with --strategy chart",
    "--strategy chart일 때만 쓸 수 있습니다",
);

pub(super) const A_FILE_HAS_ITS_OWN_INDICES: Phrase = Phrase(
    "they go with --strategy chart; a file has its own, as `count --format csv` writes them",
    "--strategy chart일 때만 쓸 수 있습니다. 전략표 파일의 인덱스는 `count --format csv`의 출력처럼 파일 안에 적으세요",
);

pub(super) const NO_INDICES_WITHOUT_EXACT_ODDS: Phrase = Phrase(
    "this rule has no exact odds, and so no indices; the plan plays its chart, which is an estimate",
    "이 규칙은 정확한 확률을 구할 수 없어 인덱스가 없습니다. 추정한 전략표만으로 계획을 세웁니다",
);

// ---- A chart file. ----

pub(super) fn with_advice_on_encoding(why: &Text) -> Text {
    Text::new(|language| {
        let why = why.explain(language);
        say!(
            language,
            "{why}. Some of the file isn't UTF-8; in Excel, save it as \"CSV UTF-8\"",
            "{why}. 파일 일부가 UTF-8이 아닙니다. 엑셀에서는 \"CSV UTF-8\" 형식으로 저장하세요"
        )
    })
}

pub(super) fn meant_for_another_count(meant: CountMethod) -> Text {
    let flags = match meant.kind {
        CountKind::True => format!("--system={}", meant.system),
        CountKind::Running => format!("--system={} --running", meant.system),
    };
    text!(
        "its indices are for {flags}, and are being played by another count",
        "이 파일의 인덱스는 {flags} 기준인데, 지금은 다른 카운트로 플레이합니다"
    )
}

pub(super) fn played_as_at(count: i32) -> Text {
    let count = signed_count(count);
    text!(
        "odds keeps no count, so each index is played as at {count}, with no insurance; simulate and plan play them in full",
        "odds는 카운트를 세지 않아서 인덱스를 카운트 {count} 기준으로만 적용하고 인슈어런스는 걸지 않습니다. simulate와 plan은 인덱스를 모두 적용합니다"
    )
}

// ---- The table. ----

pub(super) fn too_many_hands(hands: u64, seats: usize) -> Text {
    text!(
        "--bots and --spots come to {hands} hands, and this table deals {seats} at most",
        "--bots와 --spots를 합하면 {hands}자리인데, 이 테이블은 {seats}자리까지입니다"
    )
}

pub(super) fn leaves_before_joining(enter: i32, leave: i32) -> Text {
    text!(
        "--leave {leave} is above --enter {enter}, so you would leave before you had joined",
        "--leave({leave})가 --enter({enter})보다 높아서 테이블에 앉기도 전에 떠나게 됩니다"
    )
}

pub(super) fn never_joins(start: f64, leave: i32) -> Text {
    text!(
        "the count starts at {start}, which is below --leave {leave}, so you would never play; lower that, or add --enter",
        "카운트가 --leave({leave})보다 낮은 {start}에서 시작하므로 한 판도 플레이하지 못합니다. 값을 낮추거나 --enter를 함께 쓰세요"
    )
}

// ---- `--spread`. ----

pub(super) fn what_a_range_is() -> Text {
    text!(
        "a range goes from the smallest bet to the largest, as in 1-12, up to {MAX_UNITS} units",
        "범위는 1-12처럼 최소 베팅부터 최대 베팅까지 쓰며, {MAX_UNITS}유닛까지입니다"
    )
}

pub(super) fn bet_one_unit_below(count: i32, share: f64, bet: u32) -> Text {
    let count = signed_count(count);
    let share = percent(share, 0);
    text!(
        "below {count} the bet was 1 unit, and that was {share} of the rounds played. For a higher minimum, such as {bet}, begin with {BELOW_ANY_COUNT}:{bet}",
        "카운트 {count} 미만에서는 1유닛을 걸었습니다(플레이한 판의 {share}). 최소 베팅을 {bet}유닛 등으로 높이려면 맨 앞에 {BELOW_ANY_COUNT}:{bet} 단계를 넣으세요"
    )
}

// ---- A plan's money. ----

pub(super) fn two_currencies(one: char, other: char) -> Text {
    text!(
        "some amounts are in {one} and some in {other}; give the bankroll, the bets and the chip in one currency",
        "금액에 {one}, {other} 기호가 섞여 있습니다. 자금, 베팅, 칩을 한 가지 통화로 쓰세요"
    )
}

pub(super) fn under_the_smallest_bet(bankroll: &str, smallest: &str, spots: u64) -> Text {
    match spots {
        1 => text!(
            "{bankroll} is under the smallest bet, which is {smallest}",
            "자금({bankroll})이 최소 베팅({smallest})보다 적습니다"
        ),
        _ => text!(
            "{bankroll} is under the smallest bet, which is {smallest} on each of {spots} spots",
            "자금({bankroll})이 최소 베팅({spots}자리에 {smallest}씩)보다 적습니다"
        ),
    }
}

pub(super) fn no_multiple_of_the_chip(minimum: u32, maximum: u32, chip: u32) -> Text {
    text!(
        "no bet from {minimum} to {maximum} is a multiple of {chip}; use a smaller chip",
        "{minimum}~{maximum} 사이에 {chip}의 배수인 베팅이 없습니다. 더 작은 칩을 쓰세요"
    )
}

// ---- The flags of `train` ----

pub(super) const ONLY_IS_FOR_THE_TIPS: Phrase = Phrase(
    "it sorts the hands of the chart, and can't be used with a counting --drill",
    "전략표 연습의 핸드를 고르는 옵션이라 카운팅 --drill과 함께 쓸 수 없습니다",
);
pub(super) const HIDING_IS_FOR_HANDS: Phrase = Phrase(
    "it is for --drill tips or --drill indices",
    "--drill tips나 --drill indices에서만 쓸 수 있습니다",
);
pub(super) const PACE_IS_FOR_THE_RUNNING_COUNT: Phrase = Phrase(
    "it is for --drill running-count or --drill card-pairs",
    "--drill running-count나 --drill card-pairs에서만 쓸 수 있습니다",
);
pub(super) const NEVER_DIVIDED: Phrase = Phrase(
    "it is for --drill running-count, card-pairs, indices or shoe, since a running count is never divided",
    "러닝 카운트는 나누지 않으므로 --drill running-count, card-pairs, indices, shoe에서만 쓸 수 있습니다",
);
pub(super) const SPREAD_IS_FOR_THE_EXAM: Phrase = Phrase(
    "it is for --drill shoe",
    "--drill shoe에서만 쓸 수 있습니다",
);
pub(super) const SYSTEM_IS_FOR_COUNTING: Phrase = Phrase(
    "it is for a counting --drill, and the tips have no count",
    "요령 연습에는 카운트가 없습니다. 카운팅 --drill과 함께 쓰세요",
);
pub(super) const NO_SITTING_OUT: Phrase = Phrase(
    "every round of the exam is played, so no bet can be 0",
    "시험에서는 모든 판에 참가하므로 0유닛은 쓸 수 없습니다",
);

pub(super) fn over_the_limit(units: u32, bets: &RangeInclusive<Chips>) -> Text {
    let unit = bets.start();
    let most = bets.end();
    text!(
        "{units} units of {unit} are over the table's limit of {most}",
        "1유닛이 {unit}칩이라 {units}유닛은 테이블 한도인 {most}칩을 넘습니다"
    )
}
