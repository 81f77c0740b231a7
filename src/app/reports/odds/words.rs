//! The sentences about a rule's odds.

use super::hundred_rounds::HundredRounds;
use crate::app::text::{Locale, percent, signed_percent};
use crate::language::{Phrase, say};
use crate::maths::Caveat;
use crate::maths::odds::{Method, Odds, SideBetOdds};
use crate::settings::side_bet_title;

// ---- The edge. ----

pub(super) fn edge(locale: Locale, odds: &Odds) -> String {
    let player = signed_percent(odds.player_ev());
    let house = signed_percent(-odds.player_ev());
    let how = how_found(locale, odds.method());
    say!(
        locale,
        "Player's return {player}, house edge {house} ({how}).",
        "플레이어 기대 손익 {player}, 하우스 엣지 {house}({how})."
    )
}

pub(super) fn bound_on_edge(locale: Locale, odds: &Odds) -> String {
    let player = signed_percent(odds.player_ev());
    let house = signed_percent(-odds.player_ev());
    let how = how_found(locale, odds.method());
    say!(
        locale,
        "Player's return at least {player}, house edge at most {house} ({how}).",
        "플레이어 기대 손익 {player} 이상, 하우스 엣지 {house} 이하({how})."
    )
}

fn how_found(locale: Locale, method: Method) -> String {
    match method {
        Method::Exact => say!(locale, "exact", "정확한 값"),
        Method::Simulated { standard_error, .. } => {
            let error = percent(standard_error, 3);
            say!(locale, "standard error {error}", "표준오차 {error}")
        }
    }
}

pub(super) fn was_simulated(locale: Locale, reason: Caveat) -> String {
    let reason = locale.say(&reason);
    say!(
        locale,
        "Simulated, not exact: {reason}.",
        "정확한 값이 아니라 시뮬레이션 결과입니다. {reason}."
    )
}

// ---- What it comes to in 100 rounds. ----

pub(super) fn with_best_play(locale: Locale, result: HundredRounds) -> String {
    match result {
        HundredRounds::BreaksEven => say!(
            locale,
            "The game is fair: over 100 rounds, best play breaks even.",
            "공정한 게임입니다. 100판을 최선으로 플레이하면 평균 본전입니다."
        ),
        HundredRounds::LosesChips { bet, chips } => say!(
            locale,
            "Over 100 rounds at {bet} chips, best play loses {chips:.2} chips on average.",
            "{bet}칩씩 100판을 최선으로 플레이하면 평균 {chips:.2}칩을 잃습니다."
        ),
        HundredRounds::WinsChips { bet, chips } => say!(
            locale,
            "Over 100 rounds at {bet} chips, best play wins {chips:.2} chips on average.",
            "{bet}칩씩 100판을 최선으로 플레이하면 평균 {chips:.2}칩을 땁니다."
        ),
        HundredRounds::LosesRounds { margin } => say!(
            locale,
            "Over 100 rounds, best play loses {margin:.1} more than it wins.",
            "100판을 최선으로 플레이하면 지는 판이 이기는 판보다 평균 {margin:.1}판 많습니다."
        ),
        HundredRounds::WinsRounds { margin } => say!(
            locale,
            "Over 100 rounds, best play wins {margin:.1} more than it loses.",
            "100판을 최선으로 플레이하면 이기는 판이 지는 판보다 평균 {margin:.1}판 많습니다."
        ),
    }
}

pub(super) fn with_this_play(locale: Locale, result: HundredRounds) -> String {
    match result {
        HundredRounds::BreaksEven => say!(
            locale,
            "The game is fair: over 100 rounds, this play breaks even.",
            "공정한 게임입니다. 100판을 이 전략으로 플레이하면 평균 본전입니다."
        ),
        HundredRounds::LosesChips { bet, chips } => say!(
            locale,
            "Over 100 rounds at {bet} chips, this play loses {chips:.2} chips on average.",
            "{bet}칩씩 100판을 이 전략으로 플레이하면 평균 {chips:.2}칩을 잃습니다."
        ),
        HundredRounds::WinsChips { bet, chips } => say!(
            locale,
            "Over 100 rounds at {bet} chips, this play wins {chips:.2} chips on average.",
            "{bet}칩씩 100판을 이 전략으로 플레이하면 평균 {chips:.2}칩을 땁니다."
        ),
        HundredRounds::LosesRounds { margin } => say!(
            locale,
            "Over 100 rounds, this play loses {margin:.1} more than it wins.",
            "100판을 이 전략으로 플레이하면 지는 판이 이기는 판보다 평균 {margin:.1}판 많습니다."
        ),
        HundredRounds::WinsRounds { margin } => say!(
            locale,
            "Over 100 rounds, this play wins {margin:.1} more than it loses.",
            "100판을 이 전략으로 플레이하면 이기는 판이 지는 판보다 평균 {margin:.1}판 많습니다."
        ),
    }
}

// ---- A fixed strategy. ----

pub(super) const FOLLOWS_THE_CHART: Phrase = Phrase(
    "The player follows the chart, and never insures.",
    "플레이어는 전략표대로 하고 인슈어런스는 걸지 않습니다.",
);

pub(super) const DRAWS_AS_THE_DEALER: Phrase = Phrase(
    "The player draws as the dealer does.",
    "플레이어는 딜러와 같은 규칙으로 카드를 받습니다.",
);

pub(super) fn follows_file(locale: Locale, file: &str) -> String {
    say!(
        locale,
        "The player follows {file}, and never insures.",
        "플레이어는 {file} 전략표대로 하고 인슈어런스는 걸지 않습니다."
    )
}

// ---- The dealer. ----

pub(super) const HOW_THE_DEALER_FINISHES: Phrase = Phrase(
    "How the dealer finishes, by first card:",
    "딜러의 첫 카드에 따른 최종 점수:",
);

pub(super) const HOW_THE_DEALER_FINISHES_ESTIMATED: Phrase = Phrase(
    "How the dealer finishes, by first card (estimated):",
    "딜러의 첫 카드에 따른 최종 점수(추정):",
);

pub(super) const BLACKJACK: Phrase = Phrase("blackjack", "블랙잭");
pub(super) const BUST: Phrase = Phrase("bust", "버스트");

// ---- Side bets. ----

pub(super) fn side_bet(locale: Locale, bet: &SideBetOdds) -> String {
    let name = side_bet_title(locale.language, &bet.name);
    let player = signed_percent(bet.player_ev);
    let how = how_found(locale, bet.method);
    say!(
        locale,
        "Side bet {name}: player's return {player} ({how})",
        "사이드 베팅 {name}: 플레이어 기대 손익 {player}({how})"
    )
}

pub(super) const NO_CARDS_WIN_IT: Phrase = Phrase(
    "No cards win it in this game.",
    "이 게임에서는 어떤 카드로도 이길 수 없습니다.",
);

pub(super) const NO_CARDS_WIN_YOUR_OWN_BET: Phrase = Phrase(
    "No cards win it. A bet of your own is asked for its `late_prize` if `waits_for_dealer` is true, and otherwise for its `prize`.",
    "어떤 카드로도 이길 수 없습니다. 직접 만든 베팅은 `waits_for_dealer`가 참이면 `late_prize`로, 아니면 `prize`로 판정합니다.",
);

// ---- Against another rule. ----

pub(super) fn return_changes(locale: Locale, other: &str, difference: f64) -> String {
    let difference = signed_percent(difference);
    say!(
        locale,
        "Against {other}, the player's return changes by {difference}.",
        "{other} 대비 플레이어 기대 손익의 차이는 {difference}입니다."
    )
}

pub(super) fn return_changes_by_an_estimate(
    locale: Locale,
    other: &str,
    difference: f64,
) -> String {
    let difference = signed_percent(difference);
    say!(
        locale,
        "Against {other}, the player's return changes by an estimated {difference}.",
        "{other} 대비 플레이어 기대 손익의 차이는 약 {difference}입니다(추정)."
    )
}

pub(super) const NO_CELLS_IN_COMMON: Phrase = Phrase(
    "The two charts have no cells in common.",
    "두 전략표에는 비교할 수 있는 칸이 없습니다.",
);

pub(super) fn cells_that_change(locale: Locale, count: usize) -> String {
    match count {
        0 => say!(
            locale,
            "No chart cell changes.",
            "전략표에서 바뀌는 칸은 없습니다."
        ),
        _ => say!(
            locale,
            "Chart cells that change: {count}",
            "전략표에서 바뀌는 칸: {count}개"
        ),
    }
}
