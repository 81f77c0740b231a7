//! A side bet in one sentence, or why there is none.

use crate::app::text::{percent, signed_percent};
use crate::language::{Language, Phrase, say};
use crate::maths::odds::{Method, SideBetOdds};
use crate::settings::side_bet_title;

/// Why a game without chips refuses a side bet.
pub(crate) const NO_CHIPS_NO_SIDE_BETS: Phrase = Phrase(
    "this game has no chips, so it has no side bets",
    "칩이 없는 게임에는 사이드 베팅이 없습니다",
);

/// Its name, its return and its pay table.
pub(crate) fn about_side_bet(language: Language, bet: &SideBetOdds) -> String {
    let name = side_bet_title(language, &bet.name);
    let expected = expected_return(language, bet);
    let mut prizes = Vec::new();
    for (prize, _chance) in &bet.prizes {
        prizes.push(format!("{} {}", prize.name(language), prize.pays()));
    }
    let prizes = prizes.join(", ");
    say!(
        language,
        "Side bet {name} (return {expected}): {prizes}",
        "사이드 베팅 {name}(기대 손익 {expected}): {prizes}"
    )
}

fn expected_return(language: Language, bet: &SideBetOdds) -> String {
    let figure = signed_percent(bet.player_ev);
    let Method::Simulated { standard_error, .. } = bet.method else {
        return figure;
    };
    let error = percent(standard_error, 1);
    say!(
        language,
        "{figure}, simulated with a standard error of {error}",
        "{figure}, 시뮬레이션 결과, 표준오차 {error}"
    )
}
