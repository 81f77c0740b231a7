//! Why settings that are each fine alone are refused together.

use super::side_bet_title;
use crate::language::{Phrase, Text, say, text};
use crate::model::{Chips, Rank};
use crate::settings::setting::Setting;

pub(crate) fn min_bet_above_max(min: Chips, max: Chips) -> Text {
    text!(
        "min_bet ({min}) can't be above max_bet ({max})",
        "min_bet({min})은 max_bet({max})보다 클 수 없습니다"
    )
}

pub(crate) fn min_bet_above_starting_chips(chips: Chips) -> Text {
    text!(
        "a player starts with {chips} chips, so it can't be more",
        "{chips}칩으로 시작하므로 그보다 클 수 없습니다"
    )
}

pub(crate) fn only_for_21(setting: Setting, target: u8) -> Text {
    text!(
        "{setting} is for a target of 21, not {target}; set it to false",
        "{setting} 설정은 목표 점수가 21일 때만 쓸 수 있습니다(지금은 {target}). false로 바꾸세요"
    )
}

pub(crate) fn above_the_target(setting: Setting, target: u8) -> Text {
    text!(
        "{setting} can't go above the target of {target}",
        "{setting} 값은 목표 점수({target})를 넘을 수 없습니다"
    )
}

pub(crate) fn side_bet_lacks_its_cards(name: &str) -> Text {
    Text::new(|language| {
        let name = side_bet_title(language, name);
        say!(
            language,
            "{name} looks at cards that this game doesn't show, such as an up card",
            "이 게임에서는 {name} 베팅에 필요한 카드(딜러의 오픈 카드 등)가 공개되지 않습니다"
        )
    })
}

pub(crate) fn never_shuffled(setting: Setting) -> Text {
    text!(
        "decks = \"infinite\" is never shuffled, so it has no {setting}",
        "decks = \"infinite\"일 때는 셔플하지 않으므로 {setting} 설정을 쓸 수 없습니다"
    )
}

pub(crate) fn rank_is_removed(rank: Rank) -> Text {
    text!(
        "removed_ranks leaves {rank} out of the deck",
        "removed_ranks 때문에 덱에 {rank} 카드가 없습니다"
    )
}

pub(crate) const NOTHING_TO_INSURE: Phrase = Phrase(
    "there is nothing to insure with hole_card = \"exposed\"",
    "hole_card = \"exposed\"일 때는 딜러 카드가 다 보여서 인슈어런스를 걸 일이 없습니다",
);
