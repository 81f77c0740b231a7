//! The titles, labels and values in a plan's tables.

use crate::app::text::{Currency, Locale, rounded, signed_count};
use crate::language::{Phrase, say};
use crate::maths::simulation::Interval;
use crate::model::with_commas;

// ---- The ramp. ----

pub(crate) const BET_ON_EACH_SPOT: Phrase = Phrase("Bet on each spot", "자리당 베팅");

/// The counts of one step, which may be open at either end.
pub(crate) fn counts(locale: Locale, lowest: Option<i32>, highest: Option<i32>) -> String {
    match (lowest.map(signed_count), highest.map(signed_count)) {
        (None, None) => say!(locale, "any", "전부"),
        (None, Some(to)) => say!(locale, "{to} or less", "{to} 이하"),
        (Some(from), None) => say!(locale, "{from} or more", "{from} 이상"),
        (Some(from), Some(_)) if lowest == highest => from,
        (Some(from), Some(to)) => say!(locale, "{from} to {to}", "{from} ~ {to}"),
    }
}

// ---- The figures. ----

pub(crate) const WIN_PER_HOUR: Phrase = Phrase("Win per hour", "시간당 수익");
pub(crate) const DEVIATION_PER_HOUR: Phrase = Phrase("Deviation per hour", "시간당 표준편차");
pub(crate) const ROUNDS_PLAYED: Phrase = Phrase("Rounds played", "플레이하는 판");

/// As in "20 hours" or "0.5 hours".
pub(crate) fn hours(locale: Locale, length: f64) -> String {
    let length = rounded(length, 2);
    if length == 1.0 {
        return say!(locale, "1 hour", "1시간");
    }
    let number = if length.fract() == 0.0 {
        with_commas(length as u64)
    } else {
        length.to_string()
    };
    say!(locale, "{number} hours", "{number}시간")
}

pub(crate) fn about_hours(locale: Locale, length: f64) -> String {
    let hours = hours(locale, length);
    say!(locale, "about {hours}", "약 {hours}")
}

pub(crate) fn ruin_within(locale: Locale, length: f64) -> String {
    let hours = hours(locale, length);
    say!(locale, "Ruin within {hours}", "{hours} 내 파산 확률")
}

// ---- The trip. ----

pub(crate) const TRIP_TITLE: Phrase = Phrase(
    "Your trip: 19 times in 20, it is between unlucky and lucky",
    "예상 손익: 20번 중 19번은 운이 나쁠 때와 좋을 때 사이에 듭니다",
);

pub(crate) const AFTER: Phrase = Phrase("After", "시간");
pub(crate) const UNLUCKY: Phrase = Phrase("Unlucky", "운이 나쁘면");
pub(crate) const EXPECTED: Phrase = Phrase("Expected", "기대 손익");
pub(crate) const LUCKY: Phrase = Phrase("Lucky", "운이 좋으면");

// ---- The sheet. ----

pub(crate) const TAGS: Phrase = Phrase("Tags", "태그");
pub(crate) const CARDS: Phrase = Phrase("Cards", "카드");
pub(crate) const TAG: Phrase = Phrase("Tag", "태그");
pub(crate) const RAMP: Phrase = Phrase("Ramp", "베팅표");
pub(crate) const WHAT_TO_EXPECT: Phrase = Phrase("What to expect", "예상 결과");
/// It follows "Insurance" in the legend.
pub(crate) const NEVER_INSURE: Phrase = Phrase("never take it", "걸지 않기");

pub(crate) fn likely_after(locale: Locale, length: f64) -> String {
    let hours = hours(locale, length);
    say!(locale, "Likely after {hours}", "{hours} 뒤 예상 범위")
}

pub(crate) fn range_of_money(locale: Locale, range: Interval, currency: Currency) -> String {
    let low = currency.signed(range.low);
    let high = currency.signed(range.high);
    say!(locale, "{low} to {high}", "{low} ~ {high}")
}
