//! The words of the drills.

use itertools::Itertools;

use super::mastery::Mastery;
use super::scorecard::Scorecard;
use super::true_count::Division;
use super::{CountingDrill, Course, Filter, Pace};
use crate::app::reports::{chart_words, counting_words};
use crate::app::text::{Locale, signed, signed_count};
use crate::language::{Explain, Language, Phrase, say};
use crate::maths::counting::{CountKind, CountMethod, Index, System};
use crate::maths::strategy::Layout;
use crate::model::{Card, DeckPlan};

// ---- The courses ----

pub(super) const DRILL: Phrase = Phrase("Drill", "연습");
pub(super) const RUNNING_COUNT: Phrase = Phrase("Running count", "러닝 카운트");
pub(super) const TRUE_COUNT: Phrase = Phrase("True count", "트루 카운트");
pub(super) const INDICES: Phrase = Phrase("Indices", "인덱스");

impl Course {
    /// What a menu calls it.
    pub fn name(&self) -> Phrase {
        match self {
            Self::Decisions(filters) => match filters[..] {
                [Filter::Hard] => Phrase("Hard totals", "하드 핸드"),
                [Filter::Soft] => Phrase("Soft totals", "소프트 핸드"),
                [Filter::Pairs] => Phrase("Pairs", "페어"),
                [Filter::Mistakes] => Phrase("My mistakes", "내 실수"),
                _ => Phrase("All decisions", "모든 선택"),
            },
            Self::Counting(CountingDrill::RunningCount) => RUNNING_COUNT,
            Self::Counting(CountingDrill::TrueCount) => TRUE_COUNT,
            Self::Counting(CountingDrill::Indices) => INDICES,
        }
    }

    /// What a menu says of it.
    pub fn about(&self) -> Phrase {
        match self {
            Self::Decisions(filters) => match filters[..] {
                [Filter::Hard] => {
                    Phrase("Hands that can't drop.", "점수를 낮출 수 없는 핸드입니다.")
                }
                [Filter::Soft] => Phrase(
                    "Hands with an ace that counts high.",
                    "에이스를 높은 점수로 세는 핸드입니다.",
                ),
                [Filter::Pairs] => Phrase("When to split.", "언제 스플릿할지 연습합니다."),
                [Filter::Mistakes] => Phrase(
                    "Only what you have missed and not yet learned.",
                    "틀린 뒤 아직 익히지 못한 것만 나옵니다.",
                ),
                _ => Phrase(
                    "Twenty hands. One that you miss comes back until you know it.",
                    "스무 문제입니다. 틀린 문제는 익힐 때까지 다시 나옵니다.",
                ),
            },
            Self::Counting(CountingDrill::RunningCount) => Phrase(
                "Keep the count as cards come, at your own pace.",
                "내 속도에 맞춰 나오는 카드를 세어 봅니다.",
            ),
            Self::Counting(CountingDrill::TrueCount) => Phrase(
                "Divide by the decks that are left.",
                "남은 덱 수로 나누는 연습입니다.",
            ),
            Self::Counting(CountingDrill::Indices) => Phrase(
                "The plays that change with the count in this game.",
                "이 게임에서 카운트에 따라 달라지는 선택입니다.",
            ),
        }
    }
}

// ---- The score ----

pub(super) const RIGHT: Phrase = Phrase("Right.", "정답입니다.");

pub(super) fn question_number(
    locale: Locale,
    Scorecard {
        title, asked, size, ..
    }: &Scorecard,
) -> String {
    say!(
        locale,
        "{title}, {asked} of {size}",
        "{title} {asked}/{size}"
    )
}

pub(super) fn score(locale: Locale, set: &Scorecard, best_streak: u32) -> String {
    let Scorecard {
        answered,
        right,
        streak,
        ..
    } = set;
    let percent = 100.0 * set.accuracy();
    say!(
        locale,
        "Accuracy {percent:.0}% ({right} of {answered}), streak {streak}, best streak {best_streak}.",
        "정답률 {percent:.0}% ({answered}문제 중 {right}문제), {streak}연속 정답, 최고 {best_streak}연속.",
    )
}

pub(super) fn set_over(
    locale: Locale,
    Scorecard { right, asked, .. }: &Scorecard,
    progress: Option<&str>,
) -> String {
    let result = say!(
        locale,
        "Set over: {right} of {asked} right.",
        "세트 종료: {asked}문제 중 {right}문제 정답."
    );
    match progress {
        Some(progress) => format!("{result} {progress}."),
        None => result,
    }
}

// ---- Decisions ----

pub(super) const FIND_THE_BEST_MOVE: Phrase = Phrase(
    "Find the best move. Type ? to see it, or q to stop.",
    "최선의 선택을 맞혀 보세요. 정답을 보려면 ?, 그만하려면 q입니다.",
);

pub(super) fn nothing_to_practise(filters: &[Filter]) -> Phrase {
    match filters {
        [] => Phrase(
            "This game has no decisions to practise.",
            "이 게임에는 연습할 선택이 없습니다.",
        ),
        [Filter::Mistakes] => Phrase(
            "There are no mistakes left to practise.",
            "연습할 실수가 남아 있지 않습니다.",
        ),
        _ => Phrase(
            "This game has no decisions of that sort to practise.",
            "이 게임에는 그런 종류의 선택이 없습니다.",
        ),
    }
}

pub(super) fn cells_learned(locale: Locale, cells: usize, learned: usize, begun: usize) -> String {
    let are = if learned == 1 { "is" } else { "are" };
    let their = if begun == 1 { "its" } else { "their" };
    say!(
        locale,
        "Of {cells} cells, {learned} {are} learned and {begun} on {their} way",
        "전략표 {cells}칸 중 익힌 칸 {learned}개, 익히는 중 {begun}개"
    )
}

impl Explain for Mastery {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::Learned => say!(language, "learned", "익힘"),
            Self::OnItsWay => say!(language, "on its way", "익히는 중"),
            Self::Missed => say!(language, "missed last time", "지난번에 틀림"),
            Self::NotMet => say!(language, "not met yet", "아직 안 나옴"),
        }
    }
}

// ---- The running count ----

pub(super) fn keep_the_running_count(
    locale: Locale,
    method: CountMethod,
    deck: DeckPlan,
) -> String {
    let start = method.start(deck);
    let name = counting_words::system_name(&method.system);
    let tags = counting_words::tags(locale, &method.system, deck);
    say!(
        locale,
        "Keep the running count, from {start}. {name}: {tags}.",
        "{start}부터 러닝 카운트를 세어 보세요. {name}: {tags}."
    )
}

pub(super) fn count_stands_at(locale: Locale, count: f64) -> String {
    let count = signed_count(count);
    say!(
        locale,
        "The count stands at {count}.",
        "지금 카운트는 {count}입니다."
    )
}

pub(super) fn running_count_working(
    locale: Locale,
    system: &System,
    cards: &[Card],
    before: f64,
    after: f64,
) -> String {
    let with_tag =
        |card: &Card| format!("{}({})", card.rank(), signed_count(system.tag(card.rank())));
    let tags = cards.iter().map(with_tag).join(" ");
    let before = signed_count(before);
    let after = signed_count(after);
    say!(
        locale,
        "It is {after}. From {before}: {tags}",
        "{after}입니다. {before}에서 시작해 {tags}"
    )
}

impl Explain for Pace {
    fn explain(&self, language: Language) -> String {
        let seconds = self.time().as_secs_f64();
        say!(
            language,
            "Each card stays for {seconds:.1} s.",
            "카드 한 장에 {seconds:.1}초입니다."
        )
    }
}

// ---- The true count ----

pub(super) const DIVIDE_AND_ROUND_DOWN: Phrase = Phrase(
    "Divide the running count by the decks that are left, and round down: -0.5 is -1.",
    "러닝 카운트를 남은 덱 수로 나눈 뒤 내림하세요. -0.5는 -1입니다.",
);

pub(super) fn true_count_question(locale: Locale, division: &Division) -> String {
    let running = signed_count(division.running);
    let decks = division.decks_left;
    let question = say!(
        locale,
        "Running count {running}. Decks left: {decks}.",
        "러닝 카운트 {running}, 남은 카드 {decks}덱."
    );
    if division.drift == 0.0 {
        return question;
    }
    let drift = signed_count(division.drift);
    say!(
        locale,
        "{question} The cards seen count {drift} on average: take that off first.",
        "{question} 지금까지 나온 카드는 평균 {drift}이므로 먼저 빼세요."
    )
}

pub(super) fn true_count_working(locale: Locale, division: &Division) -> String {
    let answer = signed_count(division.rounded_down());
    let net = signed_count(division.net());
    let decks = division.decks_left;
    let exact = signed(division.exact(), 2);
    say!(
        locale,
        "It is {answer}: {net} / {decks} = {exact}, rounded down.",
        "{answer}입니다. {net} / {decks} = {exact}에서 내림합니다."
    )
}

// ---- The indices ----

pub(super) const NO_INDICES: Phrase = Phrase(
    "This game has no indices to practise.",
    "이 게임에는 연습할 인덱스가 없습니다.",
);

pub(super) fn find_the_best_move_at(locale: Locale, method: CountMethod) -> String {
    let count = counting_words::count_name(locale, method);
    say!(
        locale,
        "Find the best move at {count} that is given.",
        "주어진 {count}에서 최선의 선택을 맞혀 보세요."
    )
}

pub(super) fn the_count_is(locale: Locale, kind: CountKind, count: i32) -> String {
    let heading = counting_words::count_heading(locale, kind);
    format!("{heading} {}.", signed_count(count))
}

pub(super) fn the_index_was(locale: Locale, layout: &Layout, index: &Index, count: i32) -> String {
    let count = signed_count(count);
    let place = chart_words::index_place(locale, layout, index);
    let play = chart_words::index_play(locale, index);
    say!(
        locale,
        "The count was {count}, and for {place}: {play}.",
        "카운트는 {count}였습니다. {place}: {play}."
    )
}
