//! A counter's measured figures, each with how far it may be out.

use super::{Figure, words};
use crate::app::text::{Locale, percent};
use crate::maths::simulation::{Edge, Outlook};

/// A smaller risk would be printed as 0.00%, which no risk is.
const SMALLEST_RISK_SHOWN: f64 = 0.000_05;
/// A standard error of this share of SCORE is good enough.
const GOOD_SCORE_ERROR: f64 = 0.05;
/// The rounds are pointed out as too few once that takes this many times as many.
const FAR_TOO_FEW: f64 = 1.5;

/// A figure and its standard error, as in "20.9 ± 0.9".
pub(crate) fn with_error(locale: Locale, figure: &str, error: &str) -> String {
    format!("{figure} {} {error}", plus_minus(locale))
}

pub(crate) fn score(locale: Locale, outlook: &Outlook) -> Figure {
    let value = if let Some(score) = outlook.score()
        && let Some(error) = outlook.score_error()
    {
        with_error(locale, &format!("{score:.1}"), &format!("{error:.1}"))
    } else {
        no_edge(locale, outlook)
    };
    Figure::new("SCORE", value)
}

/// What stands for a figure that only a winner has.
pub(crate) fn no_edge(locale: Locale, outlook: &Outlook) -> String {
    if outlook.edge() == Edge::Unclear {
        locale.say(&words::NO_CLEAR_EDGE)
    } else {
        locale.say(&words::NO_EDGE)
    }
}

/// A `risk` and its 95% interval, as in "14.11% (11.90% to 16.72%)".
pub(crate) fn risk(locale: Locale, outlook: &Outlook, risk: impl Fn(&Outlook) -> f64) -> String {
    let interval = outlook.interval_of(&risk);
    let figure = chance(locale, risk(outlook));
    if as_shown(interval.low) == as_shown(interval.high) {
        return figure;
    }
    let low = chance(locale, interval.low);
    let high = chance(locale, interval.high);
    words::with_interval(locale, &figure, &low, &high)
}

/// What the error bars mean, and how to narrow them if they are wide.
pub(crate) fn note(locale: Locale, outlook: &Outlook) -> String {
    let meaning = words::what_error_bars_mean(locale, plus_minus(locale));
    match too_few_rounds(locale, outlook) {
        Some(remark) => format!("{meaning} {remark}"),
        None => meaning,
    }
}

fn too_few_rounds(locale: Locale, outlook: &Outlook) -> Option<String> {
    let needed = outlook.rounds_for_score_error(GOOD_SCORE_ERROR)?;
    let is_rough = needed > FAR_TOO_FEW * outlook.rounds as f64;
    if !is_rough {
        None
    } else if outlook.edge() == Edge::Unclear {
        Some(locale.say(&words::TOO_FEW_TO_SHOW_AN_EDGE))
    } else {
        Some(words::figures_are_rough(locale, needed))
    }
}

fn plus_minus(locale: Locale) -> &'static str {
    locale.symbol("±", "+/-")
}

fn chance(locale: Locale, chance: f64) -> String {
    match as_shown(chance) {
        Some(percentage) => percentage,
        None => locale.say(&words::TINY_CHANCE),
    }
}

/// `None` if it is too small to show.
fn as_shown(chance: f64) -> Option<String> {
    if chance < SMALLEST_RISK_SHOWN {
        None
    } else {
        Some(percent(chance, 2))
    }
}
