//! What the drills are called, what a menu says of them, and why a game may not have one.

use crate::app::teach::drills::{Course, Filter};
use crate::language::{Phrase, Text, text};

pub(in crate::app::teach::drills) const DRILL: Phrase = Phrase("Drill", "연습");
pub(in crate::app::teach::drills) const RUNNING_COUNT: Phrase =
    Phrase("Running count", "러닝 카운트");
pub(in crate::app::teach::drills) const COUNTDOWN: Phrase = Phrase("Countdown", "한 덱 빨리 세기");
pub(in crate::app::teach::drills) const TRUE_COUNT: Phrase = Phrase("True count", "트루 카운트");
pub(in crate::app::teach::drills) const INDICES: Phrase = Phrase("Indices", "인덱스");
pub(in crate::app::teach::drills) const EXAM: Phrase = Phrase("Exam: a whole shoe", "실전 시험");

impl Course {
    /// What a menu calls it.
    pub fn name(&self) -> Phrase {
        match self {
            Self::Tips(filters) | Self::Hands(filters) => match filters[..] {
                [Filter::Hard] => Phrase("Hard totals", "하드 핸드"),
                [Filter::Soft] => Phrase("Soft totals", "소프트 핸드"),
                [Filter::Pairs] => Phrase("Pairs", "페어"),
                [Filter::Mistakes] => Phrase("My mistakes", "틀린 문제"),
                _ => Phrase("The chart, tip by tip", "요령으로 전략표 익히기"),
            },
            Self::RunningCount(_) => RUNNING_COUNT,
            Self::Countdown => COUNTDOWN,
            Self::TrueCount(_) => TRUE_COUNT,
            Self::Indices => INDICES,
            Self::Exam(_) => EXAM,
        }
    }

    /// What a menu says of it.
    pub fn about(&self) -> Phrase {
        match self {
            Self::Tips(filters) | Self::Hands(filters) => about_hands(filters),
            Self::RunningCount(_) | Self::Countdown => Phrase(
                "Keep the count: card by card, then in pairs, then down a whole deck against the clock.",
                "한 장씩 세고, 두 장씩 세고, 끝으로 한 덱을 시간을 재며 셉니다.",
            ),
            Self::TrueCount(_) => Phrase(
                "Judge the decks that are left from the discards, and divide.",
                "쓴 카드를 보고 남은 덱 수를 어림해서 나눕니다.",
            ),
            Self::Indices => Phrase(
                "The plays that change with the count in this game.",
                "이 게임에서 카운트에 따라 답이 달라지는 핸드를 연습합니다.",
            ),
            Self::Exam(_) => Phrase(
                "Count, bet and play to the shuffle with no help, and see what your errors cost.",
                "도움 없이 슈 하나를 끝까지 세면서 베팅하고, 실수로 얼마를 잃었는지 확인합니다.",
            ),
        }
    }
}

fn about_hands(filters: &[Filter]) -> Phrase {
    match filters {
        [Filter::Hard] => Phrase(
            "The tips for hands with no ace that counts high.",
            "높은 점수로 세는 에이스가 없는 핸드의 요령입니다.",
        ),
        [Filter::Soft] => Phrase(
            "The tips for hands with an ace that counts high.",
            "에이스를 높은 점수로 세는 핸드의 요령입니다.",
        ),
        [Filter::Pairs] => Phrase("When to split.", "언제 스플릿할지 연습합니다."),
        [Filter::Mistakes] => Phrase(
            "Only what you have missed and not yet learned.",
            "틀린 뒤 아직 익히지 못한 문제만 나옵니다.",
        ),
        _ => Phrase(
            "One sentence at a time, the most valuable first. Start here.",
            "중요한 요령부터 한 문장씩 익힙니다. 처음이라면 여기서 시작하세요.",
        ),
    }
}

pub(in crate::app::teach::drills) const EXAM_NEEDS_A_SHOE: Phrase = Phrase(
    "the exam needs a game with chips, a finite deck and a penetration above 0, such as --rule vegas",
    "실전 시험은 --rule vegas처럼 칩을 걸고, 유한한 덱을 여러 판에 걸쳐 쓰는 게임에서만 볼 수 있습니다",
);

pub(in crate::app::teach::drills) const AN_INFINITE_DECK_HAS_NO_COUNT: Phrase = Phrase(
    "counting needs a deck that isn't infinite",
    "카운팅은 덱이 유한한 게임에서만 할 수 있습니다",
);

pub(in crate::app::teach::drills) fn too_few_to_count(cards: usize, fewest: usize) -> Text {
    text!(
        "counting needs at least {fewest} cards, and this game has {cards}; add decks or put back some ranks",
        "카운팅에는 카드가 {fewest}장 이상 필요한데 이 게임에는 {cards}장뿐입니다. 덱을 늘리거나 뺀 랭크를 되돌리세요"
    )
}
