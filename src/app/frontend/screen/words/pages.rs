//! The titles of the pages, and what else they say for themselves.

use crate::app::reports::chart_words;
use crate::app::text::{Locale, plural};
use crate::language::{Phrase, say};
use crate::maths::strategy::{Cell, Layout};
use crate::model::Chips;
use crate::settings::side_bet_title;

pub(crate) const AT_THIS_TABLE: Phrase = Phrase("At this table", "테이블 메뉴");
pub(crate) const THE_CHART: Phrase = Phrase("The chart", "전략표");
pub(crate) const DRILLS: Phrase = Phrase("Drills", "연습");
pub(crate) const CHOOSE_A_GAME: Phrase = Phrase("Choose a game", "게임 고르기");
pub(crate) const SIDE_BETS: Phrase = Phrase("Side bets", "사이드 베팅");
pub(crate) const YOUR_RECORD: Phrase = Phrase("Your record", "내 전적");
pub(crate) const YOUR_LAST_ROUNDS: Phrase =
    Phrase("Your last rounds, newest first", "최근 판(최신순)");
pub(crate) const WHAT_THE_WORDS_MEAN: Phrase = Phrase("What the words mean", "용어 풀이");
pub(crate) const THE_LOG: Phrase = Phrase("The log", "진행 기록");

pub(crate) const MASTERY_MAP: Phrase = Phrase("Mastery map", "숙련도 지도");
pub(crate) const ABOUT_THE_MASTERY_MAP: Phrase = Phrase(
    "The chart, coloured by what you know.",
    "얼마나 익혔는지 전략표에 색으로 보여 줍니다.",
);

/// The chart's title while `cell` is lit.
pub(crate) fn the_chart_at(locale: Locale, layout: &Layout, cell: &Cell) -> String {
    let place = chart_words::cell_place(locale, layout, cell);
    let play = chart_words::cell(locale, cell);
    say!(
        locale,
        "The chart - {place}: {play}",
        "전략표 - {place}: {play}"
    )
}

pub(crate) fn the_aim(locale: Locale, target: u8) -> String {
    say!(
        locale,
        "Beat the dealer's total without going over {target}.",
        "{target}점을 넘지 않으면서 딜러보다 높은 점수를 만드세요."
    )
}

pub(crate) fn side_bet_with_stake(locale: Locale, name: &str, stake: Chips) -> String {
    let name = side_bet_title(locale.language, name);
    if stake == Chips::ZERO {
        return say!(locale, "{name}", "{name} 걸기");
    }
    let s = plural(stake.hundredths() / 100);
    say!(
        locale,
        "{name}: {stake} chip{s} a round",
        "{name}: 매 판 {stake}칩"
    )
}

pub(crate) fn side_bet_not_in_this_game(locale: Locale, name: &str) -> String {
    let name = side_bet_title(locale.language, name);
    say!(
        locale,
        "{name}: not in this game",
        "{name}: 이 게임에서는 걸 수 없음"
    )
}
