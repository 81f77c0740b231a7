//! The sentences of a plan, from the top down.

use crate::app::reports::{CounterPlay, PlanReport, counting_words};
use crate::app::rulebook::{Fact, RuleCard};
use crate::app::text::{Locale, percent, rounded};
use crate::language::{Phrase, say};
use crate::maths::counting::System;
use crate::maths::plan::Conclusion;
use crate::model::{DeckPlan, with_commas};

/// It has enough to tell one table's sheet from another's.
pub(crate) fn sheet_title(locale: Locale, report: &PlanReport<'_>, card: &RuleCard) -> String {
    let name = card.title();
    let decks = card.facts_that(|fact| matches!(fact, Fact::Decks(_)));
    let smallest = report.money(report.terms.bets.smallest);
    let largest = report.money(report.terms.bets.largest);
    say!(
        locale,
        "Counting plan: {name}, {decks}, {smallest} to {largest}",
        "카운팅 계획: {name}, {decks}, {smallest}~{largest}"
    )
}

// ---- The play. ----

pub(crate) fn pace(locale: Locale, rounds_per_hour: u64) -> String {
    let rounds = with_commas(rounds_per_hour);
    say!(
        locale,
        "The table deals {rounds} rounds an hour.",
        "한 시간에 {rounds}판이 진행됩니다."
    )
}

pub(crate) fn count_and_chart(locale: Locale, play: &CounterPlay, deck: DeckPlan) -> String {
    let system = name_or_tags(locale, &play.chart.method.system, deck);
    let chart = counting_words::chart_name(locale, play.file.as_deref());
    match play.number_of_indices {
        0 => say!(
            locale,
            "You count {system}, and play {chart} with no indices.",
            "{system} 시스템으로 카운팅하고, 인덱스 없이 {chart}대로 플레이합니다."
        ),
        1 => say!(
            locale,
            "You count {system}, and play {chart} with 1 index.",
            "{system} 시스템으로 카운팅하고, {chart}에 인덱스 1개를 적용합니다."
        ),
        number => say!(
            locale,
            "You count {system}, and play {chart} with {number} indices.",
            "{system} 시스템으로 카운팅하고, {chart}에 인덱스 {number}개를 적용합니다."
        ),
    }
}

fn name_or_tags(locale: Locale, system: &System, deck: DeckPlan) -> String {
    match system.name() {
        Some(_) => counting_words::system_name(system),
        None => format!("({})", counting_words::tags(locale, system, deck)),
    }
}

// ---- What was found. ----

pub(crate) fn conclusion(locale: Locale, report: &PlanReport<'_>) -> String {
    let terms = &report.terms;
    let bankroll = report.money(terms.bankroll);
    let smallest = report.money(terms.bets.smallest);
    let largest = report.money(terms.bets.largest);
    let risk = rounded(100.0 * terms.risk, 6);
    match report.plan.conclusion {
        Conclusion::WithinRisk => say!(
            locale,
            "With {bankroll} and bets of {smallest} to {largest}, this ramp wins most within a {risk}% risk of ruin, with a margin for error.",
            "자금 {bankroll}, 베팅 한도 {smallest}~{largest}에서 파산 확률을 {risk}% 이내로 지키면서 가장 많이 따는 베팅표입니다. 오차도 감안했습니다."
        ),
        Conclusion::BarelyWithinRisk => say!(
            locale,
            "With {bankroll} and bets of {smallest} to {largest}, this is the safest ramp. It is within a {risk}% risk of ruin as measured, but with no margin for error.",
            "자금 {bankroll}, 베팅 한도 {smallest}~{largest}에서 가장 안전한 베팅표입니다. 측정한 파산 확률은 {risk}% 이내지만, 오차를 감안하면 넘을 수도 있습니다."
        ),
        Conclusion::NoneIsSafe { bankroll_needed } => {
            let needed = report.currency.whole(bankroll_needed);
            say!(
                locale,
                "With {bankroll}, no ramp from {smallest} to {largest} is safe enough for a {risk}% risk of ruin. This is the safest, and a bankroll of {needed} would do for it, with a margin for error.",
                "자금 {bankroll}, 베팅 한도 {smallest}~{largest}에서는 파산 확률을 {risk}% 이내로 낮출 수 없습니다. 아래는 가장 안전한 베팅표이며, 오차까지 감안해 필요한 자금은 {needed}입니다."
            )
        }
        Conclusion::MeasuredOverRisk { bankroll_needed } => {
            let needed = report.currency.whole(bankroll_needed);
            say!(
                locale,
                "This ramp was within a {risk}% risk of ruin on the rounds that chose it, but not on those that measured it. More --rounds would settle that, and a bankroll of {needed} would do either way.",
                "이 베팅표를 고를 때는 파산 확률이 {risk}% 이내였지만, 다른 판으로 검증해 보니 그보다 높았습니다. --rounds를 늘리면 확실해지며, 자금이 {needed} 이상이면 어느 쪽이든 충분합니다."
            )
        }
        Conclusion::TooCloseToCall => say!(
            locale,
            "This is the best ramp found from {smallest} to {largest}, but its win is too close to 0 for these rounds to show that it beats the game. More --rounds would tell.",
            "베팅 한도 {smallest}~{largest}에서 찾은 가장 좋은 베팅표지만, 수익이 0에 가까워 이 판 수로는 이길 수 있는지 알 수 없습니다. --rounds를 늘려 보세요."
        ),
        Conclusion::Unbeatable => say!(
            locale,
            "This game can't be beaten with this count and bets of {smallest} to {largest}. Even the ramp that does best, below, loses.",
            "이 카운트와 베팅 한도 {smallest}~{largest}에서는 이 게임을 이길 수 없습니다. 그나마 가장 나은 아래 베팅표로도 손해를 봅니다."
        ),
    }
}

/// It follows the range of a trip.
pub(crate) fn too_hopeful(locale: Locale, risk: f64) -> String {
    let risk = percent(risk, 0);
    say!(
        locale,
        "That is too hopeful: it lets you play on after ruin, and {risk} of trips end there.",
        "이 표는 파산한 뒤에도 계속 플레이한다고 보므로 실제보다 낙관적입니다. 도중에 파산할 확률이 {risk}입니다."
    )
}

// ---- The small print. ----

pub(crate) fn left_off(locale: Locale, number: usize) -> String {
    say!(
        locale,
        "Indices that are worth nothing ({number} of them) are left off the chart.",
        "가치가 없는 인덱스 {number}개는 전략표에서 뺐습니다."
    )
}

pub(crate) const WAS_STOPPED_EARLY: Phrase = Phrase(
    "The run was stopped early.",
    "시뮬레이션을 중간에 멈췄습니다.",
);

pub(crate) fn source_of_figures(locale: Locale, rounds: u64, seed: u64) -> String {
    let rounds = with_commas(rounds);
    say!(
        locale,
        "The figures are from {rounds} simulated rounds with seed {seed}, and not from those that chose the ramp. They are for a counter who never errs.",
        "수치는 베팅표를 고른 뒤 따로 {rounds}판을 시뮬레이션한 결과(시드 {seed})이며, 실수를 전혀 하지 않는다고 가정합니다."
    )
}

pub(crate) fn what_next(locale: Locale, chip: &str) -> String {
    say!(
        locale,
        "Bets are multiples of {chip}, and a larger --chip makes them rounder. For a sheet to print, with the tags and the chart, add --output plan.html.",
        "베팅은 {chip}의 배수이며, --chip을 키우면 금액이 더 단순해집니다. 태그와 전략표까지 한 장에 인쇄하려면 --output plan.html을 붙이세요."
    )
}
