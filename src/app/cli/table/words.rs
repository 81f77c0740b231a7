//! The words of the commands that open a table.

use crate::language::{Phrase, Text, text};
use crate::model::Chips;

pub(crate) const GIVE_THE_SUITS: Phrase = Phrase(
    "suits could change this result, so give each card its own, as in 7S 7H",
    "무늬에 따라 결과가 달라질 수 있습니다. 7S 7H처럼 카드마다 무늬를 쓰세요",
);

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
