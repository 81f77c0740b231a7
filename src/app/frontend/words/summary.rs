//! The words of the summary.

use crate::app::session::Tally;
use crate::app::teach::Ledger;
use crate::app::text::{Locale, as_number, plural, rounded, signed};
use crate::language::{Phrase, say};
use crate::model::Chips;

pub(crate) const TITLE: Phrase = Phrase("Summary", "오늘의 결과");
pub(crate) const THANKS: Phrase = Phrase("Thanks for playing.", "함께해 주셔서 고맙습니다.");

pub(crate) fn rounds(locale: Locale, name: &str, tally: Tally) -> String {
    let rounds = tally.rounds();
    let s = plural(rounds);
    let tally = locale.say(&tally);
    say!(
        locale,
        "{name}: {rounds} round{s}, {tally}.",
        "{name}: {rounds}판, {tally}."
    )
}

pub(crate) fn chips(locale: Locale, chips: Chips, winnings: Chips) -> String {
    say!(
        locale,
        "Chips: {chips} ({winnings:+}).",
        "보유 {chips}칩({winnings:+}칩)."
    )
}

pub(crate) fn net_in_chips(locale: Locale, net: Chips) -> String {
    say!(locale, "{net:+} chips", "{net:+}칩")
}

/// `net` is the ledger's, with its unit.
pub(crate) fn skill_and_luck(locale: Locale, net: &str, ledger: &Ledger) -> String {
    let expected = rounded(ledger.expected, 2);
    let mistakes = rounded(-ledger.mistakes_cost, 2);
    // Luck takes up the rounding, so that the three figures add up as they are shown.
    let luck = signed(as_number(ledger.net) - expected - mistakes, 2);
    let expected = signed(expected, 2);
    let mistakes = signed(mistakes, 2);
    if ledger.is_estimate {
        say!(
            locale,
            "Of {net}: best play expects about {expected}, mistakes {mistakes}, luck {luck}.",
            "손익 {net}의 내역: 최선으로 했을 때의 기대 손익 약 {expected}, 실수 {mistakes}, 운 {luck}."
        )
    } else {
        say!(
            locale,
            "Of {net}: best play expects {expected}, mistakes {mistakes}, luck {luck}.",
            "손익 {net}의 내역: 최선으로 했을 때의 기대 손익 {expected}, 실수 {mistakes}, 운 {luck}."
        )
    }
}

pub(crate) fn best_moves(locale: Locale, ledger: &Ledger) -> String {
    let decisions = ledger.decisions;
    let right = decisions - ledger.mistakes;
    say!(
        locale,
        "Best moves: {right} of {decisions}.",
        "{decisions}번 중 {right}번 최선의 선택을 했습니다."
    )
}
