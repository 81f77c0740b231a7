//! A changed setting in a few words, for the title of a game: "vegas (2 decks, blackjack pays 6:5)".

use super::side_bet_title;
use crate::language::{Text, say, text};
use crate::settings::key::Key;
use crate::settings::setting::Setting;

/// `value` is as it is typed after `--set`.
pub(crate) fn change(key: Key, value: &str) -> Text {
    match key {
        Key::Base => text!("based on {value}", "{value} 기반"),
        Key::Points(rank) => {
            let points = items_in(value, "/");
            text!("{rank} counts {points}", "{rank} = {points}점")
        }
        Key::Setting(setting) => change_of_setting(setting, value),
    }
}

fn change_of_setting(setting: Setting, value: &str) -> Text {
    let is_on = value == "true";
    let list = items_in(value, " ");
    match setting {
        Setting::Name | Setting::Description => text!("{value}", "{value}"),
        Setting::Decks if value == "infinite" => text!("infinite deck", "무한 덱"),
        Setting::Decks if value == "1" => text!("1 deck", "1덱"),
        Setting::Decks => text!("{value} decks", "{value}덱"),
        Setting::Penetration => text!("penetration {value}", "페네트레이션 {value}"),
        Setting::Burn => text!("{value} burned", "{value}장 버림"),
        Setting::RemovedRanks if list.is_empty() => text!("every rank", "모든 랭크 포함"),
        Setting::RemovedRanks => text!("without {list}", "{list} 없음"),
        Setting::Target => text!("target {value}", "목표 {value}점"),
        Setting::DealerStandsOn => text!("dealer stands on {value}", "딜러는 {value}에서 스탠드"),
        Setting::DealerHitsSoft17 if is_on => {
            text!("dealer hits soft 17", "딜러는 소프트 17에서 히트")
        }
        Setting::DealerHitsSoft17 => {
            text!("dealer stands on soft 17", "딜러는 소프트 17에서 스탠드")
        }
        Setting::HoleCard => hole_card(value),
        Setting::BlackjackPays => text!("blackjack pays {value}", "블랙잭 배당 {value}"),
        Setting::BlackjackTies if value == "dealer" => {
            text!("dealer wins blackjack ties", "둘 다 블랙잭이면 딜러 승")
        }
        Setting::BlackjackTies if value == "player" => {
            text!("player wins blackjack ties", "둘 다 블랙잭이면 플레이어 승")
        }
        Setting::BlackjackTies => text!("blackjack ties push", "둘 다 블랙잭이면 무승부"),
        Setting::DoubleOn if value == "any" => text!("double on any total", "어느 점수든 더블"),
        Setting::DoubleOn if value == "never" => text!("no doubling", "더블 불가"),
        Setting::DoubleOn => text!("double on {value}", "{value}에서만 더블"),
        Setting::DoubleOnCards if value == "any" => {
            text!("double on any cards", "장수와 상관없이 더블")
        }
        Setting::DoubleOnCards => text!("double on up to {value} cards", "{value}장까지 더블"),
        Setting::DoubleAfterSplit if is_on => text!("double after split", "스플릿 후 더블"),
        Setting::DoubleAfterSplit => text!("no double after split", "스플릿 후 더블 불가"),
        Setting::MaxDoubles if value == "1" => text!("no redoubling", "재더블 불가"),
        Setting::MaxDoubles => text!("up to {value} doubles", "더블 {value}번까지"),
        Setting::DoubleRescue if is_on => text!("surrender after doubling", "더블 후 서렌더"),
        Setting::DoubleRescue => text!("no surrender after doubling", "더블 후 서렌더 불가"),
        Setting::MaxHands if value == "1" => text!("no splitting", "스플릿 불가"),
        Setting::MaxHands => text!("split to {value} hands", "스플릿 {value}핸드까지"),
        Setting::ResplitAces if is_on => text!("resplit aces", "에이스 재스플릿"),
        Setting::ResplitAces => text!("no resplitting aces", "에이스 재스플릿 불가"),
        Setting::HitSplitAces if is_on => text!("hit split aces", "스플릿한 에이스 히트"),
        Setting::HitSplitAces => text!("no hitting split aces", "스플릿한 에이스 히트 불가"),
        Setting::Surrender => surrender(value),
        Setting::Insurance if is_on => text!("insurance", "인슈어런스"),
        Setting::Insurance => text!("no insurance", "인슈어런스 없음"),
        Setting::Charlie if value == "0" => text!("no Charlie", "찰리 없음"),
        Setting::Charlie => text!("{value}-card Charlie", "{value}장 찰리"),
        Setting::Ties if value == "dealer" => text!("dealer wins ties", "동점은 딜러 승"),
        Setting::Ties if value == "player" => text!("player wins ties", "동점은 플레이어 승"),
        Setting::Ties => text!("ties push", "동점은 무승부"),
        Setting::Dealer22Pushes if is_on => text!("dealer's 22 pushes", "딜러 22는 무승부"),
        Setting::Dealer22Pushes => text!("dealer's 22 busts", "딜러 22는 버스트"),
        Setting::MinBet => text!("bets from {value}", "최소 베팅 {value}칩"),
        Setting::MaxBet => text!("bets up to {value}", "최대 베팅 {value}칩"),
        Setting::SideBets if list.is_empty() => text!("no side bets", "사이드 베팅 없음"),
        Setting::SideBets => with_side_bets(&list),
    }
}

/// The `names` have spaces between them. Korean names have spaces of their own, so they take slashes.
fn with_side_bets(names: &str) -> Text {
    Text::new(|language| {
        let titles = names.split(' ').map(|name| side_bet_title(language, name));
        let titles = itertools::join(titles, "/");
        say!(language, "with {names}", "사이드 베팅 {titles}")
    })
}

fn hole_card(value: &str) -> Text {
    match value {
        "none" => text!("no hole card", "홀 카드 없음"),
        "obo" => text!(
            "no hole card and only the first bet lost",
            "홀 카드 없이 처음 베팅만 잃음"
        ),
        "exposed" => text!("dealer's cards face up", "딜러 카드 공개"),
        _ => text!("dealer peeks", "딜러가 블랙잭인지 미리 확인"),
    }
}

fn surrender(value: &str) -> Text {
    match value {
        "late" => text!("late surrender", "레이트 서렌더"),
        "early" => text!("early surrender", "얼리 서렌더"),
        "early-10" => text!(
            "early surrender but not against an ace",
            "딜러 에이스 외에는 얼리 서렌더"
        ),
        _ => text!("no surrender", "서렌더 없음"),
    }
}

/// The items of a list such as `[1,11]`, with a `separator` between them.
fn items_in(list: &str, separator: &str) -> String {
    list.trim_matches(['[', ']']).replace(',', separator)
}
