//! The pieces that the reports and the JSON front end share. JSON is the same in every language.

use serde_json::Value;

use crate::app::text::as_number;
use crate::model::Chips;

/// Chips as a JSON number, without a fraction if they are whole.
pub(crate) fn amount(chips: Chips) -> Value {
    if chips.is_whole() {
        (chips.hundredths() / 100).into()
    } else {
        as_number(chips).into()
    }
}

/// A running count, which is a whole number unless the system has fractions.
pub(crate) fn count_json(count: f64) -> Value {
    if count.fract() == 0.0 {
        Value::from(count as i64)
    } else {
        Value::from(count)
    }
}
