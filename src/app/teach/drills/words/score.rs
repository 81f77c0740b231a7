//! The score in a set of questions.

use crate::app::teach::drills::scorecard::Scorecard;
use crate::app::text::Locale;
use crate::language::{Phrase, say};

pub(in crate::app::teach::drills) const RIGHT: Phrase = Phrase("Right.", "정답입니다.");
pub(in crate::app::teach::drills) const WRONG: Phrase = Phrase("Not quite.", "틀렸습니다.");

pub(in crate::app::teach::drills) fn question_number(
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

pub(in crate::app::teach::drills) fn score(
    locale: Locale,
    set: &Scorecard,
    best_streak: u32,
) -> String {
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
        "정답률 {percent:.0}%({right}/{answered}), 연속 정답 {streak}번, 최고 기록 {best_streak}번.",
    )
}

pub(in crate::app::teach::drills) fn set_over(
    locale: Locale,
    Scorecard { right, asked, .. }: &Scorecard,
    progress: Option<&str>,
) -> String {
    let result = say!(
        locale,
        "Set over: {right} of {asked} right.",
        "이번 세트에서 {asked}문제 중 {right}문제를 맞혔습니다."
    );
    match progress {
        Some(progress) => format!("{result} {progress}."),
        None => result,
    }
}
