//! The labels of a simulation's figures, the words in them, and the notes on their errors.

use crate::app::text::{Locale, signed_percent};
use crate::language::{Phrase, say};
use crate::maths::simulation::Interval;
use crate::model::with_commas;

// ---- Labels. ----

pub(crate) const ROUNDS: Phrase = Phrase("Rounds", "판 수");
pub(crate) const ROUNDS_PLAYED: Phrase = Phrase("Rounds played", "플레이한 판");
pub(crate) const STRATEGY: Phrase = Phrase("Strategy", "전략");
pub(crate) const SEED: Phrase = Phrase("Seed", "시드");
pub(crate) const RETURN_PER_UNIT: Phrase = Phrase("Return per unit bet", "베팅 대비 손익");
pub(crate) const STANDARD_ERROR: Phrase = Phrase("Standard error", "표준오차");
pub(crate) const INTERVAL: Phrase = Phrase("95% interval", "95% 신뢰구간");
pub(crate) const UNITS_PER_100_ROUNDS: Phrase = Phrase("Units per 100 rounds", "100판당 유닛");
pub(crate) const AVERAGE_BET: Phrase = Phrase("Average bet, in units", "평균 베팅(유닛)");
pub(crate) const STANDARD_DEVIATION: Phrase = Phrase("Standard deviation", "한 판의 표준편차");
pub(crate) const WINS_PUSHES_LOSSES: Phrase = Phrase("Wins, pushes, losses", "승, 무, 패");
pub(crate) const BLACKJACKS: Phrase = Phrase("Blackjacks", "블랙잭");
pub(crate) const BUSTS: Phrase = Phrase("Busts", "버스트");
pub(crate) const RISK_OF_RUIN: Phrase = Phrase("Risk of ruin", "파산 확률");
/// It heads a column of the results by count.
pub(crate) const ERROR: Phrase = Phrase("Error", "표준오차");

// ---- Values. ----

pub(crate) fn stopped_early(locale: Locale, rounds: &str) -> String {
    say!(locale, "{rounds} (stopped early)", "{rounds}(중간에 멈춤)")
}

pub(crate) fn so_many_rounds(locale: Locale, rounds: u64) -> String {
    let rounds = with_commas(rounds);
    say!(locale, "{rounds} rounds", "{rounds}판")
}

pub(crate) fn interval(locale: Locale, returns: Interval) -> String {
    let low = signed_percent(returns.low);
    let high = signed_percent(returns.high);
    say!(locale, "{low} to {high}", "{low} ~ {high}")
}

pub(crate) fn with_interval(locale: Locale, figure: &str, low: &str, high: &str) -> String {
    say!(
        locale,
        "{figure} ({low} to {high})",
        "{figure} ({low} ~ {high})"
    )
}

pub(crate) fn risk_with_bankroll(locale: Locale, risk: &str, units: f64) -> String {
    say!(
        locale,
        "{risk} with {units} units",
        "자금이 {units}유닛일 때 {risk}"
    )
}

pub(crate) const TINY_CHANCE: Phrase = Phrase("under 0.01%", "0.01% 미만");

pub(crate) const NO_EDGE: Phrase =
    Phrase("none: the player has no edge", "없음(기대 손익이 0 이하)");

pub(crate) const NO_CLEAR_EDGE: Phrase = Phrase(
    "none: these rounds show no edge, but can't rule one out",
    "없음(이 판 수로는 유리한지 알 수 없음)",
);

// ---- Notes. ----

pub(crate) const WHAT_BRACKETS_MEAN: Phrase = Phrase(
    "A range in brackets is a 95% interval.",
    "괄호 안의 범위는 95% 신뢰구간입니다.",
);

pub(crate) fn what_error_bars_mean(locale: Locale, sign: &str) -> String {
    say!(
        locale,
        "{sign} is one standard error, and a range in brackets is a 95% interval.",
        "{sign} 뒤의 수는 표준오차, 괄호 안의 범위는 95% 신뢰구간입니다."
    )
}

pub(crate) const TOO_FEW_TO_SHOW_AN_EDGE: Phrase = Phrase(
    "These rounds are too few to show that there is an edge at all.",
    "판 수가 적어 플레이어가 유리한지조차 알 수 없습니다.",
);

pub(crate) fn figures_are_rough(locale: Locale, rounds_needed: f64) -> String {
    let millions = with_commas((rounds_needed / 1e6).ceil() as u64);
    say!(
        locale,
        "These figures are rough: it takes about --rounds {millions}M to know SCORE to 5%.",
        "아직 오차가 큽니다. SCORE의 오차를 5%로 줄이려면 --rounds {millions}M 정도가 필요합니다."
    )
}
