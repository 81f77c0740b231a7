//! A counter's measured figures, each with how far it may be out.

use serde_json::{Value, json};

use crate::app::reports::simulation::figure::Figure;
use crate::app::text::{Locale, percent};
use crate::language::say;
use crate::maths::simulation::{Edge, Interval, Outlook};
use crate::model::with_commas;

/// A smaller risk would be printed as 0.00%, which no risk is.
const SMALLEST_RISK_SHOWN: f64 = 0.000_05;
/// A standard error of this share of SCORE is good enough.
const GOOD_SCORE_ERROR: f64 = 0.05;
/// The rounds are pointed out as too few once that takes this many times as many.
const FAR_TOO_FEW: f64 = 1.5;

/// A figure and its standard error, as in "20.9 ± 0.9".
pub(crate) fn with_error(words: Locale, figure: &str, error: &str) -> String {
    format!("{figure} {} {error}", plus_minus(words))
}

fn plus_minus(words: Locale) -> &'static str {
    if words.is_ascii { "+/-" } else { "±" }
}

pub(crate) fn score(words: Locale, outlook: &Outlook) -> Figure {
    let value = match (outlook.score(), outlook.score_error()) {
        (Some(score), Some(error)) => {
            with_error(words, &format!("{score:.1}"), &format!("{error:.1}"))
        }
        _ => no_edge(words, outlook),
    };
    Figure::new("SCORE", value)
}

/// What stands for a figure that only a winner has.
pub(crate) fn no_edge(words: Locale, outlook: &Outlook) -> String {
    if outlook.edge() == Edge::Unclear {
        say!(
            words.language,
            "none: these rounds show no edge, but can't rule one out",
            "없음(이 판 수로는 유리한지 알 수 없음)"
        )
    } else {
        say!(
            words.language,
            "none: the player has no edge",
            "없음(기댓값이 0 이하)"
        )
    }
}

/// A `risk` and its 95% interval, as in "14.11% (11.90% to 16.72%)".
pub(crate) fn risk(words: Locale, outlook: &Outlook, risk: impl Fn(&Outlook) -> f64) -> String {
    let interval = outlook.interval_of(&risk);
    let figure = chance(words, risk(outlook));
    let low = chance(words, interval.low);
    let high = chance(words, interval.high);
    if low == high {
        return figure;
    }
    say!(
        words.language,
        "{figure} ({low} to {high})",
        "{figure} ({low} ~ {high})"
    )
}

fn chance(words: Locale, chance: f64) -> String {
    if chance < SMALLEST_RISK_SHOWN {
        say!(words.language, "under 0.01%", "0.01% 미만")
    } else {
        percent(chance, 2)
    }
}

/// What the brackets after a risk mean, for a report that has no other error bar.
pub(crate) fn note_on_risk(words: Locale) -> String {
    say!(
        words.language,
        "A range in brackets is a 95% interval.",
        "괄호 안의 범위는 95% 신뢰구간입니다."
    )
}

/// What the error bars mean, and how to narrow them if they are wide.
pub(crate) fn note(words: Locale, outlook: &Outlook) -> String {
    let sign = plus_minus(words);
    let meaning = say!(
        words.language,
        "{sign} is one standard error, and a range in brackets is a 95% interval.",
        "{sign} 뒤의 수는 표준오차, 괄호 안의 범위는 95% 신뢰구간입니다."
    );
    let is_rough = |rounds: &f64| *rounds > FAR_TOO_FEW * outlook.rounds as f64;
    let needed = outlook.rounds_for_score_error(GOOD_SCORE_ERROR);
    let Some(rounds) = needed.filter(is_rough) else {
        return meaning;
    };
    if outlook.edge() == Edge::Unclear {
        return say!(
            words.language,
            "{meaning} These rounds are too few to show that there is an edge at all.",
            "{meaning} 이 판 수로는 유리한지조차 알 수 없습니다."
        );
    }
    let millions = with_commas((rounds / 1e6).ceil() as u64);
    say!(
        words.language,
        "{meaning} These figures are rough: it takes about --rounds {millions}M to know SCORE to 5%.",
        "{meaning} 아직 오차가 큽니다. SCORE의 오차를 5%로 줄이려면 --rounds {millions}M 정도가 필요합니다."
    )
}

pub(crate) fn interval_json(interval: Interval) -> Value {
    json!([interval.low, interval.high])
}
