//! The sentences of a plan.

use super::PlanReport;
use crate::app::reports::{counting_words, simulation::error_bars};
use crate::app::rulebook::{Fact, RuleCard};
use crate::app::text::{Locale, capitalised, rounded};
use crate::language::say;
use crate::maths::plan::Conclusion;
use crate::model::with_commas;

impl PlanReport<'_> {
    /// What the heading's rules leave out, and then all that the player does but bet.
    pub(super) fn about_the_deal(&self, words: Locale, card: &RuleCard) -> String {
        let penetration = card.facts_that(|fact| matches!(fact, Fact::Penetration(_)));
        let penetration = capitalised(&penetration);
        format!("{penetration}. {}", self.about_the_play(words))
    }

    pub(super) fn about_the_play(&self, words: Locale) -> String {
        let pace = with_commas(self.rounds_per_hour);
        let mut sentences = vec![say!(
            words.language,
            "The table deals {pace} rounds an hour.",
            "한 시간에 {pace}판을 딜합니다."
        )];
        sentences.extend(counting_words::seating(words, &self.seating));
        sentences.push(self.about_the_chart(words));
        sentences.push(counting_words::how_to_count(
            words,
            self.play.chart.method,
            self.rule.deck(),
        ));
        sentences.join(" ")
    }

    fn about_the_chart(&self, words: Locale) -> String {
        let language = words.language;
        let system = self.play.chart.method.system;
        let system = match system.name() {
            Some(_) => counting_words::system_name(&system),
            None => format!(
                "({})",
                counting_words::tags(words, &system, self.rule.deck())
            ),
        };
        let chart = match &self.play.file {
            Some(file) => say!(language, "{file}", "{file} 전략표"),
            None => say!(language, "the chart", "전략표"),
        };
        match self.play.number_of_indices {
            0 => say!(
                language,
                "You count {system}, and play {chart} with no indices.",
                "{system} 시스템으로 카운팅하고, 인덱스 없이 {chart}대로 플레이합니다."
            ),
            1 => say!(
                language,
                "You count {system}, and play {chart} with 1 index.",
                "{system} 시스템으로 카운팅하고, {chart}에 인덱스 1개를 적용합니다."
            ),
            number => say!(
                language,
                "You count {system}, and play {chart} with {number} indices.",
                "{system} 시스템으로 카운팅하고, {chart}에 인덱스 {number}개를 적용합니다."
            ),
        }
    }

    pub(super) fn conclusion(&self, words: Locale) -> String {
        let language = words.language;
        let bankroll = self.currency.whole(self.terms.bankroll.into());
        let smallest = self.currency.whole(self.terms.bets.smallest.into());
        let largest = self.currency.whole(self.terms.bets.largest.into());
        let risk = rounded(100.0 * self.terms.risk, 6);
        match self.plan.conclusion {
            Conclusion::WithinRisk => say!(
                language,
                "With {bankroll} and bets of {smallest} to {largest}, this ramp wins most within a {risk}% risk of ruin, with a margin for error.",
                "자금 {bankroll}, 베팅 한도 {smallest}~{largest}에서 오차까지 감안해 파산 확률 {risk}% 이내로 가장 많이 따는 베팅표입니다."
            ),
            Conclusion::BarelyWithinRisk => say!(
                language,
                "With {bankroll} and bets of {smallest} to {largest}, this is the safest ramp. It is within a {risk}% risk of ruin as measured, but with no margin for error.",
                "자금 {bankroll}, 베팅 한도 {smallest}~{largest}에서 가장 안전한 베팅표입니다. 잰 파산 확률은 {risk}% 이내지만 오차를 감안할 여유는 없습니다."
            ),
            Conclusion::NoneIsSafe { bankroll_needed } => {
                let needed = self.currency.whole(bankroll_needed);
                say!(
                    language,
                    "With {bankroll}, no ramp from {smallest} to {largest} is safe enough for a {risk}% risk of ruin. This is the safest, and a bankroll of {needed} would do for it, with a margin for error.",
                    "자금 {bankroll}, 베팅 한도 {smallest}~{largest}에서는 파산 확률을 {risk}% 이내로 낮출 수 없습니다. 아래는 가장 안전한 베팅표이며, 오차까지 감안해 필요한 자금은 {needed}입니다."
                )
            }
            Conclusion::MeasuredOverRisk { bankroll_needed } => {
                let needed = self.currency.whole(bankroll_needed);
                say!(
                    language,
                    "This ramp was within a {risk}% risk of ruin on the rounds that chose it, but not on those that measured it. More --rounds would settle that, and a bankroll of {needed} would do either way.",
                    "이 베팅표는 고를 때는 파산 확률 {risk}% 이내였지만, 다시 재어 보니 그보다 높았습니다. --rounds를 늘리면 확실해지며, 자금이 {needed} 이상이면 어느 쪽이든 충분합니다."
                )
            }
            Conclusion::TooCloseToCall => say!(
                language,
                "This is the best ramp found from {smallest} to {largest}, but its win is too close to 0 for these rounds to show that it beats the game. More --rounds would tell.",
                "베팅 한도 {smallest}~{largest}에서 찾은 가장 좋은 베팅표지만, 수익이 0에 가까워 이 판 수로는 이길 수 있는지 알 수 없습니다. --rounds를 늘려 보세요."
            ),
            Conclusion::Unbeatable => say!(
                language,
                "This game can't be beaten with this count and bets of {smallest} to {largest}. Even the ramp that does best, below, loses.",
                "이 카운트와 베팅 한도 {smallest}~{largest}에서는 이 게임을 이길 수 없습니다. 가장 나은 아래 베팅표로도 잃습니다."
            ),
        }
    }

    /// Where the figures come from, and what their error bars mean.
    pub(super) fn method_note(&self, words: Locale) -> String {
        let language = words.language;
        let rounds = with_commas(self.plan.outlook.rounds);
        let seed = self.seed;
        let error_bars = error_bars::note(words, &self.plan.outlook);
        let note = say!(
            language,
            "The figures are from {rounds} simulated rounds with seed {seed}, and not from those that chose the ramp. They are for a counter who never errs. {error_bars}",
            "수치는 베팅표를 고를 때와는 다른 {rounds}판을 시뮬레이션한 결과(시드 {seed})이며, 실수가 없는 카운터 기준입니다. {error_bars}"
        );
        if self.plan.was_interrupted {
            return say!(
                language,
                "The run was stopped early. {note}",
                "시뮬레이션을 중간에 멈췄습니다. {note}"
            );
        }
        note
    }

    pub(super) fn what_next(&self, words: Locale) -> String {
        let chip = self.currency.whole(self.terms.bets.chip.into());
        say!(
            words.language,
            "Bets are multiples of {chip}, and a larger --chip makes them rounder. For a sheet to print, with the tags and the chart, add --output plan.html.",
            "베팅은 {chip}의 배수이며, --chip을 키우면 더 간단한 금액이 됩니다. 태그와 전략표까지 한 장에 인쇄하려면 --output plan.html을 붙이세요."
        )
    }
}
