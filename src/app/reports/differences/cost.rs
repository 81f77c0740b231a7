//! What a whole strategy loses against our chart, as a share of each bet.

use serde_json::Value;

use super::words;
use crate::app::text::{Locale, percent};
use crate::maths::exact::Solved;

/// The cost is printed to three decimals, so less than this shows as 0.000%.
const SMALLEST_SHOWN: f64 = 0.000_005;

pub(crate) fn cost_in_words(locale: Locale, cost: &Solved<f64>) -> String {
    let share = percent(cost.value.abs(), 3);
    let is_gain = cost.value < -SMALLEST_SHOWN;
    match cost.caveat {
        None if is_gain => words::it_gains(locale, &share),
        None => words::it_costs(locale, &share),
        Some(_) if is_gain => words::it_gains_about(locale, &share),
        Some(_) => words::it_costs_about(locale, &share),
    }
}

/// Adds its fields to a report's JSON.
pub(crate) fn add_cost_json(object: &mut Value, cost: &Solved<f64>) {
    object["cost_against_chart"] = cost.value.into();
    object["cost_is_estimate"] = cost.caveat.is_some().into();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_gain_that_shows_in_the_figure_is_called_one() {
        let sentence = |value| {
            let cost = Solved {
                value,
                caveat: None,
            };
            cost_in_words(Locale::ENGLISH, &cost)
        };
        assert!(sentence(-0.000_01).contains("gains 0.001%"));
        assert!(sentence(-0.000_001).contains("costs 0.000%"));
    }
}
