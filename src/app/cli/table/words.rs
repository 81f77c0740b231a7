//! The words of the commands that open a table.

use crate::app::text::Locale;
use crate::language::{Phrase, Text, say, text};
use crate::model::Chips;

pub(crate) const PACE_IS_FOR_THE_RUNNING_COUNT: Phrase = Phrase(
    "it is for --drill running-count",
    "--drill running-count에서만 쓸 수 있습니다",
);
pub(crate) const NEVER_DIVIDED: Phrase = Phrase(
    "it is for --drill running-count or --drill indices, since a running count is never divided",
    "러닝 카운트는 나누지 않으므로 --drill running-count나 --drill indices에서만 쓸 수 있습니다",
);
pub(crate) const GIVE_THE_SUITS: Phrase = Phrase(
    "suits could change this result, so give each card its own, as in 7S 7H",
    "무늬에 따라 결과가 달라질 수 있습니다. 7S 7H처럼 카드마다 무늬를 쓰세요",
);

pub(crate) fn bot(locale: Locale, number: u64) -> String {
    say!(locale, "Bot {number}", "봇 {number}")
}

pub(crate) fn cannot_take_two_seats(name: &str) -> Text {
    text!(
        "--player: {name} can't take two seats",
        "--player: 같은 이름({name})으로 두 자리에 앉을 수는 없습니다"
    )
}

pub(crate) fn side_bets_need(chips: Chips) -> Text {
    text!(
        "the side bets alone need {chips}",
        "사이드 베팅에만 {chips}칩이 필요합니다"
    )
}

pub(crate) fn has_no_json(command: &str) -> Text {
    text!(
        "{command} has no --json; programs can use advise --json",
        "{command}에는 --json이 없습니다. 프로그램에서는 advise --json을 쓰세요"
    )
}
