//! A hint, a correction and a finer point, as they are said.

use super::moves::{doing, order, was_better};
use super::reasons::reason;
use crate::app::reports::tip_words;
use crate::app::teach::coach::argument::{Argument, Overruled, Quotation, QuotedTip};
use crate::app::teach::coach::{Correction, Hint};
use crate::app::text::Locale;
use crate::language::say;

/// A cost that is under this would be printed as 0.00.
const LEAST_COST_SHOWN: f64 = 0.005;

/// The best move and why.
pub(in crate::app::teach::coach) fn advice(locale: Locale, hint: &Hint) -> String {
    let mut sentences = vec![order(
        locale,
        hint.valuation.best().action,
        hint.valuation.offer,
    )];
    if let Some(argument) = &hint.argument {
        sentences.extend(argued(locale, argument));
    }
    sentences.join(" ")
}

/// What a mistake cost, and why.
pub(in crate::app::teach::coach) fn correction(locale: Locale, correction: &Correction) -> String {
    let argument = &correction.argument;
    let cost = cost(locale, correction);
    let mut sentences = vec![was_better(
        locale,
        argument.better,
        argument.rival,
        argument.offer,
        &cost,
    )];
    sentences.extend(argued(locale, argument));
    sentences.join(" ")
}

/// That the chart's move is right, and so is the one that the very cards make better.
pub(in crate::app::teach::coach) fn finer_point(locale: Locale, correction: &Correction) -> String {
    let argument = &correction.argument;
    let charted = locale.say(&argument.rival);
    let better = doing(locale, argument.better, argument.offer);
    let gain = cost(locale, correction);
    let mut sentences = vec![say!(
        locale,
        "The chart says {charted}, and that is right. A finer point: with these very cards, {better} is ahead by {gain}.",
        "전략표의 답은 {charted}이고, 그대로 해도 맞습니다. 다만 지금의 카드 조합에서는 {better} 조금 더 유리합니다({gain} 차이)."
    )];
    if argument.is_estimate {
        sentences.push(are_estimates(locale));
    }
    sentences.join(" ")
}

fn cost(locale: Locale, correction: &Correction) -> String {
    let cost = correction.valuation.worth_of(correction.shortfall.cost);
    let in_percent = 100.0 * cost;
    let rounds_to_nothing = cost < LEAST_COST_SHOWN;
    match correction.valuation.stake {
        Some(_) if rounds_to_nothing => say!(locale, "under 0.01 chips", "0.01칩 미만"),
        Some(_) => say!(locale, "{cost:.2} chips", "{cost:.2}칩"),
        None if rounds_to_nothing => say!(locale, "under 0.01 bets", "베팅액의 1% 미만"),
        None => say!(locale, "{cost:.2} bets", "베팅액의 {in_percent:.0}%"),
    }
}

fn argued(locale: Locale, argument: &Argument) -> Vec<String> {
    let mut sentences = vec![reason(locale, argument)];
    if let Some(overruled) = argument.overruled {
        sentences.push(is_overruled(locale, argument, overruled));
    } else if argument.is_close {
        sentences.push(say!(locale, "It is close.", "차이는 크지 않습니다."));
    }
    if argument.is_estimate {
        sentences.push(are_estimates(locale));
    }
    sentences.extend(argument.tip.iter().map(|tip| quoted(locale, tip)));
    sentences
}

fn are_estimates(locale: Locale) -> String {
    say!(
        locale,
        "These figures are estimates.",
        "수치는 추정값입니다."
    )
}

fn is_overruled(locale: Locale, argument: &Argument, overruled: Overruled) -> String {
    let usual = locale.say(&argument.rival);
    match overruled {
        Overruled::ByCards => say!(
            locale,
            "The chart says {usual}, but these very cards tip the balance.",
            "전략표의 답은 {usual}이지만, 지금의 카드 조합에서는 달라집니다."
        ),
        Overruled::ByCount => say!(
            locale,
            "On a full deck you would {usual}, but the count overrules that.",
            "새 덱이라면 답은 {usual}이지만, 지금은 카운트 때문에 달라집니다."
        ),
    }
}

fn quoted(locale: Locale, tip: &QuotedTip) -> String {
    let text = |quotation: &Quotation| tip_words::tip(locale, &quotation.tip, &quotation.among);
    match tip {
        QuotedTip::Applies(tip) => {
            let tip = text(tip);
            say!(locale, "The tip: \"{tip}\"", "요령: \"{tip}\"")
        }
        QuotedTip::NotAllowed => say!(
            locale,
            "The tip for this hand isn't allowed now, so hit.",
            "이 핸드의 요령은 지금 쓸 수 없으므로 히트합니다."
        ),
        QuotedTip::NoneApplies { nearest: Some(tip) } => {
            let tip = text(tip);
            say!(
                locale,
                "No tip applies, so hit. The nearest: \"{tip}\"",
                "해당하는 요령이 없으므로 히트합니다. 헷갈리기 쉬운 요령: \"{tip}\""
            )
        }
        QuotedTip::NoneApplies { nearest: None } => {
            say!(
                locale,
                "No tip applies, so hit.",
                "해당하는 요령이 없으므로 히트합니다."
            )
        }
    }
}
