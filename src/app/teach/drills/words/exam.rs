//! The words of the exam and its report card.

use super::the_tags;
use crate::app::records::ExamScore;
use crate::app::reports::chart_words;
use crate::app::teach::drills::exam::{Answer, Cause, LostCount, Slip};
use crate::app::text::{Locale, plural, signed, signed_count};
use crate::language::{Explain, Language, Phrase, say};
use crate::maths::counting::{CountKind, CountMethod};
use crate::maths::simulation::{Ramp, RampStep};
use crate::maths::strategy::Layout;
use crate::model::{Chips, DeckPlan};
use crate::rule::Action;

// ---- The shoe ----

pub(in crate::app::teach::drills) const THE_SHOE_IS_OVER: Phrase = Phrase(
    "That was the last round of the shoe.",
    "이 슈의 마지막 판이 끝났습니다.",
);

pub(in crate::app::teach::drills) fn how_the_exam_goes(
    locale: Locale,
    method: CountMethod,
    deck: DeckPlan,
) -> String {
    let start = signed_count(method.start(deck));
    let tags = the_tags(locale, method, deck);
    say!(
        locale,
        "Play one whole shoe, from shuffle to shuffle, and count every card that is shown, from {start}. Now and then you will be asked for the running count. {tags}",
        "카드를 섞은 뒤 다시 섞을 때까지, 곧 슈 하나를 끝까지 플레이합니다. {start}에서 시작해 보이는 카드를 모두 세세요. 중간중간 러닝 카운트를 묻습니다. {tags}"
    )
}

pub(in crate::app::teach::drills) fn marked_by(locale: Locale, indices: usize) -> String {
    let plays = if indices == 1 { "index" } else { "indices" };
    say!(
        locale,
        "Each round shows what to bet at each count, and your bet is marked against that. Your moves are marked against the chart and its {indices} most valuable {plays}. The marks come at the end.",
        "베팅은 화면의 베팅표를 기준으로, 선택은 전략표와 주요 인덱스 {indices}개를 기준으로 채점합니다. 결과는 끝난 뒤에 알려 드립니다."
    )
}

pub(in crate::app::teach::drills) fn exam_round(locale: Locale, round: u64) -> String {
    say!(locale, "Exam, round {round}", "실전 시험 {round}판째")
}

/// In chips, as the bets are made.
pub(in crate::app::teach::drills) fn the_ramp(
    locale: Locale,
    ramp: &Ramp,
    unit: Chips,
    kind: CountKind,
) -> String {
    let chips = |step: &RampStep| unit.multiplied_by(i64::from(step.bet));
    let lowest = chips(&ramp.0[0]);
    let Some(first_change) = ramp.0.get(1).and_then(|step| step.from) else {
        return say!(
            locale,
            "Bet {lowest} at any count.",
            "카운트와 상관없이 {lowest}칩을 거세요."
        );
    };
    let below = signed_count(first_change - 1);
    let mut steps = vec![say!(
        locale,
        "{lowest} at {below} or less",
        "{below} 이하면 {lowest}칩"
    )];
    for step in &ramp.0 {
        if let Some(count) = step.from.map(signed_count) {
            let bet = chips(step);
            steps.push(say!(locale, "{bet} from {count}", "{count}부터 {bet}칩"));
        }
    }
    let steps = steps.join(", ");
    let count = count_name(locale, kind);
    say!(
        locale,
        "Bet by the {count}: {steps}.",
        "베팅표({count} 기준): {steps}"
    )
}

fn count_name(locale: Locale, kind: CountKind) -> String {
    match kind {
        CountKind::True => say!(locale, "true count", "트루 카운트"),
        CountKind::Running => say!(locale, "running count", "러닝 카운트"),
    }
}

pub(in crate::app::teach::drills) fn take_off_the_drift(
    locale: Locale,
    for_each_deck: f64,
) -> String {
    let drift = signed(for_each_deck, 1);
    say!(
        locale,
        "With these cards, the running count moves by {drift} for each deck in the tray, on average. Take that off before you divide for the true count.",
        "이 게임에서는 카드를 한 덱 쓸 때마다 러닝 카운트가 평균 {drift}씩 움직입니다. 트루 카운트는 그만큼을 뺀 뒤에 나눠서 구하세요."
    )
}

pub(in crate::app::teach::drills) fn count_is_right(locale: Locale, running: f64) -> String {
    let running = signed_count(running);
    say!(locale, "Right: {running}.", "맞습니다. {running}입니다.")
}

/// `given` is the pupil's answer, unless they asked to be told.
pub(in crate::app::teach::drills) fn count_is_really(
    locale: Locale,
    running: f64,
    given: Option<f64>,
) -> String {
    let running = signed_count(running);
    match given.map(signed_count) {
        Some(given) => say!(
            locale,
            "The running count is {running}, not {given}.",
            "실제 러닝 카운트는 {running}입니다(입력한 답은 {given})."
        ),
        None => say!(
            locale,
            "The running count is {running}.",
            "실제 러닝 카운트는 {running}입니다."
        ),
    }
}

// ---- The report card ----

pub(in crate::app::teach::drills) const ERROR: Phrase = Phrase("Error", "실수");
pub(in crate::app::teach::drills) const TIMES: Phrase = Phrase("Times", "횟수");
pub(in crate::app::teach::drills) const COST: Phrase = Phrase("Cost", "손해");
pub(in crate::app::teach::drills) const IN_UNITS_PER_100_ROUNDS: Phrase = Phrase(
    "Costs are in units per 100 rounds.",
    "손해는 100판당 유닛입니다.",
);
pub(in crate::app::teach::drills) const IN_ALL: Phrase = Phrase("In all", "합계");

pub(in crate::app::teach::drills) const COSTS_ARE_ESTIMATES: Phrase =
    Phrase("These costs are estimates.", "손해는 추정값입니다.");

pub(in crate::app::teach::drills) const EXAM_WAS_LEFT: Phrase = Phrase(
    "The shoe wasn't finished, so this score isn't kept.",
    "슈를 끝까지 하지 않아 이 성적은 기록하지 않습니다.",
);

impl Explain for Cause {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::BetTooLow => say!(language, "Bet too low", "베팅 부족"),
            Self::BetTooHigh => say!(language, "Bet too high", "베팅 과다"),
            Self::Index => say!(language, "Index play", "인덱스"),
            Self::Chart => say!(language, "Chart play", "전략표"),
            Self::Miscount => say!(language, "Due to a miscount", "카운트 착오"),
        }
    }
}

pub(in crate::app::teach::drills) fn report_card(locale: Locale, rounds: u32) -> String {
    let s = plural(rounds);
    say!(
        locale,
        "Report card: {rounds} round{s}",
        "성적표: {rounds}판"
    )
}

pub(in crate::app::teach::drills) fn marks(locale: Locale, score: &ExamScore) -> String {
    let marks = locale.say(score);
    say!(locale, "Right: {marks}.", "정답: {marks}")
}

pub(in crate::app::teach::drills) fn how_errors_are_priced(locale: Locale, unit: Chips) -> String {
    say!(
        locale,
        "A unit is a bet of {unit}. Each error is priced on the cards that were left, and not by how the hand ended; one that only adds risk costs 0. A bet or a move is due to a miscount if it was right for the count that you gave next.",
        "1유닛은 {unit}칩입니다. 손해는 그 판의 승패가 아니라 그때 남아 있던 카드로 계산하며, 위험만 키운 실수는 0으로 칩니다. 카운트 착오는 판단은 맞았지만 카운트를 잘못 세어 틀린 경우입니다."
    )
}

pub(in crate::app::teach::drills) fn last_exam(
    locale: Locale,
    ExamScore { cost, .. }: &ExamScore,
) -> String {
    say!(
        locale,
        "In your last exam, errors cost {cost:.2} units per 100 rounds.",
        "지난 시험의 손해는 100판당 {cost:.2}유닛이었습니다."
    )
}

pub(in crate::app::teach::drills) fn exam_over(
    locale: Locale,
    ExamScore { cost, .. }: &ExamScore,
) -> String {
    say!(
        locale,
        "Exam over: errors cost {cost:.2} units per 100 rounds.",
        "시험이 끝났습니다. 실수로 인한 손해는 100판당 {cost:.2}유닛입니다."
    )
}

pub(in crate::app::teach::drills) fn slip(
    locale: Locale,
    slip: &Slip,
    layout: &Layout,
    kind: CountKind,
) -> String {
    let round = slip.round;
    let name = count_name(locale, kind);
    let count = signed_count(slip.count);
    let what = match &slip.answer {
        Answer::Bet { made, wanted } => say!(
            locale,
            "you bet {made}, and should have bet {wanted}",
            "{made}칩을 걸었음(정답은 {wanted}칩)"
        ),
        Answer::Move {
            wanted: Action::Insure,
            ..
        } => say!(locale, "take insurance", "인슈어런스를 걸었어야 함"),
        Answer::Move {
            made: Action::Insure,
            ..
        } => say!(locale, "decline insurance", "인슈어런스를 거절했어야 함"),
        Answer::Move {
            made,
            wanted,
            cards,
            row,
            column,
        } => {
            let cards = locale.cards(cards);
            let hand = chart_words::place(locale, layout, *row, *column);
            let made = locale.say(made);
            let wanted = locale.say(wanted);
            say!(
                locale,
                "with {hand} ({cards}), {wanted}, don't {made}",
                "{hand}({cards})에서 {made}함(정답은 {wanted})"
            )
        }
    };
    let cause = locale.say(&slip.cause);
    say!(
        locale,
        "Round {round}, {name} {count}: {what}. [{cause}]",
        "{round}판째({name} {count}): {what} [{cause}]"
    )
}

pub(in crate::app::teach::drills) fn lost_count(locale: Locale, lost: &LostCount) -> String {
    let round = lost.round;
    let running = signed_count(lost.running);
    match lost.given.map(signed_count) {
        Some(given) => say!(
            locale,
            "After round {round} the running count was {running}, and you said {given}.",
            "{round}판째 뒤: 러닝 카운트를 틀림(입력한 답은 {given}, 정답은 {running})"
        ),
        None => say!(
            locale,
            "After round {round} the running count was {running}, and you had to be told.",
            "{round}판째 뒤: 러닝 카운트를 답하지 못함(정답은 {running})"
        ),
    }
}
